origin: written from memory of public reports; model-labelled
truth: The command is misspelt, so it is ignored and the job gets the default memory.
category: [submit-error]
mentions: [request_memory]
