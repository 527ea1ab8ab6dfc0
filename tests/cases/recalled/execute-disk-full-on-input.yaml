origin: written from memory of public reports; model-labelled
truth: The execute node's scratch disk filled while the input was written.
category: [disk, input-transfer]
codes: ['errno:28']
mentions: [space|full]
