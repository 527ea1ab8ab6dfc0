origin: HTCondor 23.9.6, dagman.out
truth: Somebody created flow.dag.halt, so DAGMan submitted nothing, wrote a rescue file and exited 1. No node failed.
category: [user-action, dag]
mentions: [halt]
