origin: HTCondor 23.9.6, condor_submit and SchedLog
truth: FS_LOCAL_DIR names /var/lib/condor/fsauth, which does not exist, so FS authentication fails.
category: [auth, config]
mentions: [FS_LOCAL_DIR|fsauth]
