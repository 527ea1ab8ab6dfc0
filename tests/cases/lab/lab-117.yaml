origin: HTCondor 23.9.6, submit file and condor_submit
truth: The job asks for OAuth tokens, but the access point runs no credd.
category: [credential, config]
mentions: [credd]
