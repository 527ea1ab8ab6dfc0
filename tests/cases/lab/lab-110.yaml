origin: HTCondor 23.9.6, grep of dagman.out
truth: The job of node prep succeeded, but its POST script exited 1.
category: [dag]
mentions: [POST script]
