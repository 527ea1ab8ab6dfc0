origin: HTCondor 23.9.6, grep of dagman.out
truth: Node split exited 1 once and succeeded on its retry; the DAG completed.
category: [success]
mentions: [retr(y|ie)]
