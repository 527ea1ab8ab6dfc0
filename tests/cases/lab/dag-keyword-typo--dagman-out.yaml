origin: HTCondor 23.9.6, dagman.out
truth: Line 3 of the DAG says PARENTS for PARENT.
category: [dag]
mentions: [line 3]
