origin: HTCondor 23.9.6, job event log
truth: Apptainer may not create a user namespace on the node, so the starter's container test fails.
category: [container]
mentions: [namespace]
