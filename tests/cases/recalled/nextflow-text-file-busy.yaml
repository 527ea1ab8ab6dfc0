origin: written from memory in the style of public reports; model-labelled
truth: 'exec failed with ETXTBSY: the executable was still open for writing when the starter tried to run it.'
category: [executable]
codes: ['errno:26']
mentions: [busy|open for writing|being written|ETXTBSY]
