origin: written from memory of public reports; model-labelled
truth: The schedd stopped sending keep-alives and the master killed it; the SchedLog shows what it was blocked on.
category: [daemon-failure]
mentions: [hung|respond, SchedLog|NOT_RESPONDING_TIMEOUT]
