origin: HTCondor 23.9.6, condor_submit
truth: x509userproxy names a file that does not exist.
category: [credential, submit-error]
mentions: [proxy]
