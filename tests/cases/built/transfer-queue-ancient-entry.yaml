origin: built around a message in HTCondor's programs; model-labelled
truth: The output transfer lasted longer than MAX_TRANSFER_QUEUE_AGE while others waited, so the schedd aborted it.
category: [output-transfer, config]
mentions: [MAX_TRANSFER_QUEUE_AGE]
