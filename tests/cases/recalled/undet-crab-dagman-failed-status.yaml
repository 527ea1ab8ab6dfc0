origin: written from memory in the style of public reports; model-labelled
truth: Nothing shows why the nodes failed; the DAGMan output and the jobs' logs would.
category: [undetermined, dag]
mentions: ['dagman\.out|job log|event log|node.{0,20}log|verboseErrors']
