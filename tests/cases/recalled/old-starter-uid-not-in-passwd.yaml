origin: written from memory in the style of public reports; model-labelled
truth: The nodes share the UID_DOMAIN of the submit host but have no account for this user; create it or set SOFT_UID_DOMAIN.
category: [config, job-environment]
mentions: [SOFT_UID_DOMAIN, account|passwd]
