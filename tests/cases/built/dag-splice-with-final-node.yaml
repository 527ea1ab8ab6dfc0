origin: built around a message in HTCondor's programs; model-labelled
truth: A spliced DAG may not have a FINAL node; move it to the top DAG or use SUBDAG EXTERNAL.
category: [dag]
not_codes: ['job-exit:1']
mentions: [splice, \bFINAL\b]
