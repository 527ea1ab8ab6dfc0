origin: written from memory of public reports; model-labelled
truth: DAGMan picked up an old rescue file and skipped the nodes that it marks as done.
category: [dag, success]
mentions: [rescue, -f\b|-force|remove|delete|rename]
