origin: HTCondor 23.9.6, condor_submit
truth: requirements contains "2 GB"; ClassAd expressions take no units.
category: [submit-error]
mentions: [requirements]
