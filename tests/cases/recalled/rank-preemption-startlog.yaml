origin: written from memory in the style of public reports; model-labelled
truth: The startd's RANK prefers another job, which preempts whatever those two knobs say.
category: [eviction]
mentions: [\bRANK\b]
