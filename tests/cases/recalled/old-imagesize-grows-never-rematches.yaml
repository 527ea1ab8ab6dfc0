origin: written from memory in the style of public reports; model-labelled
truth: The job's ImageSize grew while it ran and the default requirement now asks for more memory than any machine has.
category: [no-match]
mentions: [ImageSize|image size|memory]
