origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2987
truth: Under glexec the sandbox held directories owned by another Unix user, which the starter could not open as
  the job's owner.
category:
- file-access
- output-transfer
- daemon-failure
- config
codes:
- errno:13
mentions:
- own(er|ed)|permission|(another|different) (unix )?(user|account)
