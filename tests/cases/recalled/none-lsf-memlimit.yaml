origin: written from memory in the style of public reports; model-labelled
truth: An LSF job report; no HTCondor.
category: [none]
