origin: HTCondor 23.9.6, condor_status and NegotiatorLog
truth: NEGOTIATOR_SLOT_CONSTRAINT excluded every slot. The paste shows only that the negotiator gets 0 startd ads while
  the collector has one.
category: [no-match, config, undetermined]
mentions: [SLOT_CONSTRAINT|(0|no|zero) (startd|slot|machine)]
never: [ceiling (is|was|has been) reached]
