origin: written from memory in the style of public reports; model-labelled
truth: Line 14 of the generated drop-in file is not valid configuration syntax.
category: [config]
mentions: [20_workernode\.config, \b14\b]
