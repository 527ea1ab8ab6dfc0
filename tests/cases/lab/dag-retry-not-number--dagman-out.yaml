origin: HTCondor 23.9.6, dagman.out
truth: Line 6 of the DAG says RETRY call three.
category: [dag]
mentions: [line 6, retry]
