origin: HTCondor 23.9.6, dagman.out of the outer DAG
truth: The sub-DAG inner.dag defines node a twice, so its DAGMan exited 1. The outer log shows only that the node failed.
category: [dag, undetermined]
mentions: [dagman\.out]
