origin: written from memory in the style of public reports; model-labelled
truth: The tool writes the output back to the original submit directory, a temporary one that is gone on the client.
category: [output-transfer, file-access]
codes: ['errno:2']
mentions: [/tmp/tmpu3k1x_9f, director]
