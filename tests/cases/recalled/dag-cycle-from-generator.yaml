origin: written from memory of public reports; model-labelled
truth: The PARENT/CHILD lines form a cycle.
category: [dag]
mentions: [cycle, PARENT|dependenc]
