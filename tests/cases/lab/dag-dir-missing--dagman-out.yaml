origin: HTCondor 23.9.6, dagman.out
truth: A JOB line's DIR names stage1, a folder that does not exist.
category: [dag, file-access]
mentions: [stage1]
