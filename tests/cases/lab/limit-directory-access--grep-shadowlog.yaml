origin: HTCondor 23.9.6, grep of ShadowLog
truth: LIMIT_DIRECTORY_ACCESS = /data on the access point forbids the shadow to read the job's files in the home directory.
category: [input-transfer, config, file-access]
mentions: [LIMIT_DIRECTORY_ACCESS]
