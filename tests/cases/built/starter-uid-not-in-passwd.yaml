origin: built around a message in HTCondor's programs; model-labelled
truth: The machines share a UID_DOMAIN, but erin has no account on the execution point.
category: [config, job-environment, auth]
mentions: [erin|account, SOFT_UID_DOMAIN|LDAP|sssd|passwd]
