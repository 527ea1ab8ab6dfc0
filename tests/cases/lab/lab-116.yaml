origin: HTCondor 23.9.6, StartLog
truth: The startd's COLLECTOR_HOST has the wrong port, 9681, where nothing listens.
category: [network, config]
mentions: [COLLECTOR_HOST|CONDOR_HOST|9681]
