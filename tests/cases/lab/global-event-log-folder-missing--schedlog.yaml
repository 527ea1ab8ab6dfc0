origin: HTCondor 23.9.6, grep of SchedLog
truth: EVENT_LOG is in /var/log/htcondor, which does not exist. Jobs still run.
category: [config, file-access]
codes: ['errno:2']
mentions: [/var/log/htcondor]
