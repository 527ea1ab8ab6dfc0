origin: HTCondor 23.9.6, MasterLog
truth: The NEGOTIATOR setting names a program that does not exist.
category: [config, daemon-failure]
mentions: [/usr/local/sbin/condor_negotiator]
