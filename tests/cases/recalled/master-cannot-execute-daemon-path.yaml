origin: written from memory in the style of public reports; model-labelled
truth: The copied configuration's RELEASE_DIR points to /usr, while the binaries are in /opt/condor.
category: [config, daemon-failure]
mentions: ['RELEASE_DIR|\$\(SBIN\)|SBIN ?=']
