origin: HTCondor 23.9.6, condor_status and the configuration file
truth: 90-local.conf includes a file that does not exist.
category: [config]
mentions: [limits\.conf]
