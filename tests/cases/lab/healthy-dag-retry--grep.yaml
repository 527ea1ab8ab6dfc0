origin: HTCondor 23.9.6, grep of dagman.out
truth: Node fetch exited 75 once, succeeded on its first retry, and the DAG exited 0.
category: [success]
