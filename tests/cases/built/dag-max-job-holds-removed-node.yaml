origin: built around a message in HTCondor's programs; model-labelled
truth: The node was held for memory and released over and over, until DAGMan removed it at DAGMAN_MAX_JOB_HOLDS.
category: [memory]
mentions: [request_memory, DAGMAN_MAX_JOB_HOLDS|100 (times|holds)]
