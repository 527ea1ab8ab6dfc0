origin: written from memory in the style of public reports; model-labelled
truth: The output is larger than the limit set by MAX_TRANSFER_OUTPUT_MB or max_transfer_output_mb.
category: [output-transfer]
codes: ['hold:33']
mentions: ['max_?transfer_?output_?mb']
