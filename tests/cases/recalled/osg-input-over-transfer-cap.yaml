origin: written from memory of public reports; model-labelled
truth: An input file is larger than the cap on input transfer (MAX_TRANSFER_INPUT_MB); it should come by URL or the cap
  be raised.
category: [input-transfer]
codes: ['hold:32']
mentions: [MAX_TRANSFER_INPUT_MB|limit|too (large|big)]
