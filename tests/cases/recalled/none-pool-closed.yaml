origin: written from memory in the style of public reports; model-labelled
truth: Chatter about swimming.
category: [none]
