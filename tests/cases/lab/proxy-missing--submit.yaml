origin: HTCondor 23.9.6, submit file and condor_submit
truth: use_x509userproxy = true, but the user has no proxy file.
category: [credential]
mentions: [proxy]
