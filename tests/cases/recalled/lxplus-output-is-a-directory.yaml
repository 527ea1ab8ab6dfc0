origin: written from memory in the style of public reports; model-labelled
truth: The output command names a directory, so the shadow cannot write stdout there.
category: [output-transfer, file-access, submit-error]
codes: ['errno:21']
mentions: ['is a directory|a directory|file ?name']
