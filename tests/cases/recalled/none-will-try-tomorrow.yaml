origin: written from memory in the style of public reports; model-labelled
truth: Somebody acknowledges advice; nothing is asked.
category: [none]
