origin: HTCondor 23.9.6, condor_status
truth: The collector listens on 9618, and the command named port 9619.
category: [network]
mentions: [collector, 9619|port]
