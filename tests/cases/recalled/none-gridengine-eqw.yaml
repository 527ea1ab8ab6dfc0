origin: written from memory in the style of public reports; model-labelled
truth: A Grid Engine problem.
category: [none]
