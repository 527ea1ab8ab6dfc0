origin: written from memory of public reports; model-labelled
truth: Travel talk about the airline Condor.
category: [none]
