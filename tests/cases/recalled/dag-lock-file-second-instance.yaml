origin: written from memory of public reports; model-labelled
truth: DAGMan found a lock file that points at a live DAGMan for the same DAG and refused to run twice.
category: [dag]
mentions: [lock, another|already|running|second]
