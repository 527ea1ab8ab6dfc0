origin: HTCondor 23.9.6, JSON job event log
truth: The input, about 3 MB, exceeded max_transfer_input_mb of 1.
category: [input-transfer]
codes: ['hold:32']
mentions: ['max_?transfer_?input_?mb']
