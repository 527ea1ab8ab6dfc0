origin: written from memory of public reports; model-labelled
truth: The user's quota on the submit side is full, so the returning output could not be written.
category: [disk, output-transfer]
codes: ['errno:122']
mentions: [quota]
