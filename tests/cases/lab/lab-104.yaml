origin: HTCondor 23.9.6, StarterLog
truth: The EXECUTE directory's file system is read-only.
category: [config, disk, file-access, daemon-failure]
not_codes: ['job-exit:1']
mentions: [read-only|/var/lib/condor/execute|EXECUTE director]
