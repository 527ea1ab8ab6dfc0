origin: HTCondor 23.9.6, dagman.out
truth: Line 6 of the DAG file names a node, report, that no JOB line defines.
category: [dag]
mentions: [line 6|\breport\b]
