origin: HTCondor 23.9.6, grep of dagman.out
truth: Node call exited 1 in the first run; the second run used the rescue file and every node succeeded.
category: [success]
mentions: [rescue]
