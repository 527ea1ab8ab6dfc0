origin: written from memory in the style of public reports; model-labelled
truth: No token for the requested service is stored with the credd for this user.
category: [credential]
mentions: [token|OAuth, credd|credmon|condor_store_cred|condor_vault_storer]
