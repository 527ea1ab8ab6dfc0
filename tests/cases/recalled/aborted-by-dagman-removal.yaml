origin: written from memory in the style of public reports; model-labelled
truth: The DAGMan job 661990 was removed, which takes its node jobs with it.
category: [user-action, dag]
not_codes: ['signal:9']
mentions: ['661990', DAG]
