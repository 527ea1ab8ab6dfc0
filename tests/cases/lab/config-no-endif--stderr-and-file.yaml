origin: HTCondor 23.9.6, condor_status and the configuration file
truth: An if in 90-local.conf has no endif.
category: [config]
mentions: [90-local\.conf, endif]
