origin: written from memory of public reports; model-labelled
truth: PASSWORD authentication failed; the pool password on the reinstalled node is missing or differs.
category: [auth]
mentions: [password, same|match|differ|condor_store_cred|SEC_PASSWORD_FILE]
