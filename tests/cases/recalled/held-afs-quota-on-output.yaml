origin: written from memory in the style of public reports; model-labelled
truth: The user's AFS quota is full, so the shadow could not write the returned output.
category: [disk, output-transfer]
codes: ['errno:122']
mentions: [quota]
