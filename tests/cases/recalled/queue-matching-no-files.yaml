origin: written from memory in the style of public reports; model-labelled
truth: The pattern in the queue statement matched no files, so no jobs were made.
category: [submit-error]
mentions: [queue, match|pattern|glob|empty]
