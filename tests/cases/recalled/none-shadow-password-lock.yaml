origin: written from memory in the style of public reports; model-labelled
truth: Stale lock files of the Linux password database.
category: [none]
