origin: written from memory of public reports; model-labelled
truth: The schedd refused the transaction and the traceback gives no reason; the SchedLog would.
category: [undetermined, submit-error]
mentions: [SchedLog|-debug|condor_submit|enable_debug]
