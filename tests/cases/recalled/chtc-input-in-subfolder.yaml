origin: written from memory in the style of public reports; model-labelled
truth: The input is named without its directory, so it is looked for next to the submit file, where it is not.
category: [input-transfer]
codes: ['errno:2']
mentions: [Alice_in_Wonderland\.txt, transfer_input_files]
