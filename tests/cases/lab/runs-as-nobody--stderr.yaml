origin: HTCondor 23.9.6, stderr and job event log
truth: STARTER_ALLOW_RUNAS_OWNER = false made the job run as nobody, who cannot write into alice's home; the script exited
  1.
category: [file-access, config, job-environment, job-error]
mentions: [nobody]
