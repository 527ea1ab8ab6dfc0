origin: written from memory in the style of public reports; model-labelled
truth: The string built for RequestMemory is not a valid ClassAd expression; print it. No job ran out of memory.
category: [submit-error]
mentions: [expression|syntax, pars|valid]
