origin: written from memory of public reports; model-labelled
truth: Small talk.
category: [none]
