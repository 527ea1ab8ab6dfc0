origin: written from memory of public reports; model-labelled
truth: The logs directory named in the submit file does not exist.
category: [submit-error, file-access]
mentions: [director|mkdir]
