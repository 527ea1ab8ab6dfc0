origin: built around a message in HTCondor's programs; model-labelled
truth: The administrator has turned off condor_ssh_to_job for this job in the schedd.
category: [config, auth, job-policy]
mentions: [ENABLE_SSH_TO_JOB, admin]
