origin: HTCondor 23.9.6, dagman.out
truth: Node check exited 10, the value of its ABORT-DAG-ON, so the DAG was aborted without using its retries.
category: [job-error, dag]
mentions: [ABORT]
