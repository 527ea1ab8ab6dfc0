origin: HTCondor 23.9.6, dagman.out
truth: The DAG's dependencies form a cycle.
category: [dag]
mentions: [cycle]
