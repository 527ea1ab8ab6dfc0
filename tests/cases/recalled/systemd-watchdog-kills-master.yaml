origin: written from memory in the style of public reports; model-labelled
truth: The master blocked, probably on NFS, and missed systemd's 5 second watchdog, so systemd aborted it. Raise WatchdogSec.
category: [daemon-failure, config]
not_codes: ['job-exit:6']
mentions: [watchdog]
