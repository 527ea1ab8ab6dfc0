origin: HTCondor 23.9.6, condor_q -better-analyze and StartLog
truth: STARTER names /usr/local/sbin/condor_starter, which does not exist, so the slot does not advertise HasFileTransfer
  and matches nothing.
category: [config, daemon-failure]
mentions: [condor_starter]
