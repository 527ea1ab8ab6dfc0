origin: HTCondor 23.9.6, StartLog
truth: STARTER named /opt/condor/sbin/condor_starter, which does not exist.
category: [config, daemon-failure]
mentions: [condor_starter]
