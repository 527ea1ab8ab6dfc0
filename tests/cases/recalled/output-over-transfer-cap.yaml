origin: written from memory in the style of public reports; model-labelled
truth: An output file is larger than the maximum allowed for output transfer.
category: [output-transfer]
mentions: ['MAX_TRANSFER_OUTPUT_MB|MaxTransferOutputMB|5000|5,000', aligned\.bam]
