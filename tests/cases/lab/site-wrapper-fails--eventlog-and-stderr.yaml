origin: HTCondor 23.9.6, job event log and stderr
truth: The USER_JOB_WRAPPER sources /etc/profile.d/modules.sh, which the machine lacks, and exited 1 before starting
  the program. The paste does not say whose wrapper it is.
category: [job-environment, config]
codes: ['job-exit:1']
mentions: [modules\.sh]
