origin: HTCondor 23.9.6, submit file and condor_submit
truth: use_x509userproxy is set, but the user has no proxy file.
category: [credential]
mentions: [proxy-init|X509_USER_PROXY|x509userproxy]
