origin: built around a message in HTCondor's programs; model-labelled
truth: The X.509 proxy was about to expire, so the gridmanager cancelled the job itself.
category: [credential]
mentions: [proxy, renew|refresh|longer|voms-proxy-init]
