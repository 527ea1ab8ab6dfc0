origin: HTCondor 23.9.6, MasterLog and dprintf_failure.STARTD
truth: STARTD_LOG named a file in /var/log/condor-ep, a folder that does not exist, so the startd could not open
  its log and exited.
category: [config, daemon-failure]
codes: ['daemon-exit:4']
not_codes: ['shadow-exit:4']
mentions: [/var/log/condor-ep]
