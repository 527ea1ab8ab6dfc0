origin: built around a message in HTCondor's programs; model-labelled
truth: The site's prepare-job hook on the execution point exited 2 before the job began; it is for the administrator.
category: [config, job-environment, job-policy]
codes: ['hold:19']
not_codes: ['job-exit:2']
mentions: [hook, admin|StarterLog]
