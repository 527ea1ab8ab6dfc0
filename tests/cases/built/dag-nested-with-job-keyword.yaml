origin: built around a message in HTCondor's programs; model-labelled
truth: A nested DAG must be declared with SUBDAG EXTERNAL.
category: [dag]
not_codes: ['job-exit:1']
mentions: [SUBDAG]
