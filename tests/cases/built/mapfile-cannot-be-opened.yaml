origin: built around a message in HTCondor's programs; model-labelled
truth: CERTIFICATE_MAPFILE names a file that is no longer there.
category: [auth, config]
mentions: [CERTIFICATE_MAPFILE|/etc/condor/certs/condor_mapfile]
