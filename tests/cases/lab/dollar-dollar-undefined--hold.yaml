origin: HTCondor 23.9.6, condor_q -hold
truth: arguments uses $$(ScratchPath), an attribute that the matched slot does not have.
category: [submit-error]
mentions: [ScratchPath]
