origin: HTCondor 23.9.6, condor_submit
truth: The job has use_oauth_services, and the access point runs no condor_credd.
category: [credential, config, network]
mentions: [credd]
