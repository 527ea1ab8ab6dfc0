origin: HTCondor 23.9.6, condor_q -better-analyze and condor_userprio
truth: The negotiator was turned off with condor_off -negotiator, so nothing was matched.
category: [network, daemon-failure]
mentions: [negotiator]
