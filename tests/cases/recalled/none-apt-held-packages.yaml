origin: written from memory in the style of public reports; model-labelled
truth: An apt failure in a Docker build; no HTCondor.
category: [none]
