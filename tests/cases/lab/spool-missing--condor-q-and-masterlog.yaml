origin: HTCondor 23.9.6, condor_q and MasterLog
truth: SPOOL for the schedd named /srv/condor/spool, which does not exist, so the schedd exited with status 4 at
  every start. The paste shows only the exits; the mail errors are beside the point.
category: [daemon-failure, undetermined]
codes: ['daemon-exit:4']
not_codes: ['shadow-exit:4']
mentions: [SchedLog]
never: [mail]
