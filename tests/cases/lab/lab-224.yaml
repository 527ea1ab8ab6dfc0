origin: HTCondor 23.9.6, grep of daemon logs
truth: CCB_ADDRESS names a port where nothing listens.
category: [network, config]
mentions: [CCB]
