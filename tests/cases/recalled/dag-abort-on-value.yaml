origin: written from memory of public reports; model-labelled
truth: A node exited with the value named in ABORT-DAG-ON, so DAGMan stopped everything.
category: [dag, job-error]
mentions: [ABORT-DAG-ON|abort, validate]
