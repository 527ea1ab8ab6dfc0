origin: HTCondor 23.9.6, submit file and condor_submit
truth: The X.509 proxy has expired.
category: [credential]
mentions: [proxy-init|renew|new proxy|fresh proxy]
