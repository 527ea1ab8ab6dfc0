origin: HTCondor 23.9.6, NegotiatorLog
truth: 'Nothing is wrong: a negotiation cycle matched the one idle job.'
category: [success]
never: [\b(was|were) preempted]
