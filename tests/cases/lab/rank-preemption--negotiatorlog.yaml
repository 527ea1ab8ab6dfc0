origin: HTCondor 23.9.6, NegotiatorLog
truth: The startd's RANK prefers jobs of project cryo, so the negotiator preempted the running job for one.
category: [eviction]
mentions: [\brank\b]
