origin: written from memory of public reports; model-labelled
truth: The execute machine cannot get the user's password from the credd.
category: [credential]
mentions: [condor_store_cred|credd]
