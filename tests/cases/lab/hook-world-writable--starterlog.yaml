origin: HTCondor 23.9.6, StarterLog
truth: The script named by SITE_HOOK_PREPARE_JOB had mode 777, so the starter refused it and exited.
category: [config]
not_codes: ['job-exit:1']
mentions: [world.writable|chmod]
