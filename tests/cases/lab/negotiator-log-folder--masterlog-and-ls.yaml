origin: HTCondor 23.9.6, MasterLog, condor_config_val and ls
truth: NEGOTIATOR_LOG names a file in /var/log/htcondor, which does not exist, so the negotiator exited with status 4
  at every start.
category: [config, daemon-failure]
codes: ['daemon-exit:4']
not_codes: ['shadow-exit:4']
mentions: [/var/log/htcondor|NEGOTIATOR_LOG]
