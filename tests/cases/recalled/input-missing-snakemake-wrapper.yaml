origin: written from memory in the style of public reports; model-labelled
truth: An input file listed for transfer does not exist at that path on the access point.
category: [input-transfer]
codes: ['errno:2']
mentions: [samples\.tsv, transfer_input_files]
