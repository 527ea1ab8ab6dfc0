origin: written from memory in the style of public reports; model-labelled
truth: The output/ directory named for stdout does not exist on the submit side, so the shadow could not write there.
category: [output-transfer, file-access]
codes: ['errno:2']
mentions: [fits/output, director|mkdir]
