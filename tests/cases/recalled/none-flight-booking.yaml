origin: written from memory in the style of public reports; model-labelled
truth: Travel chatter about an airline.
category: [none]
