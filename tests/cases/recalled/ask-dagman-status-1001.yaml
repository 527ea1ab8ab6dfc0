origin: written from memory in the style of public reports; model-labelled
truth: -1001 is DAGMan's own value for a node whose job could not be submitted.
category: [lookup, submit-error, dag]
not_codes: ['vacate:1001']
mentions: ['condor_submit|(not|fail\w*) (be |to )?submit|submi\w+ fail']
