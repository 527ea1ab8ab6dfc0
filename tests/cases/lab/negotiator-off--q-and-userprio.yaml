origin: HTCondor 23.9.6, condor_q, condor_userprio and condor_status
truth: The negotiator was turned off with condor_off -negotiator.
category: [network, daemon-failure]
mentions: [negotiator, running|MasterLog|DAEMON_LIST]
