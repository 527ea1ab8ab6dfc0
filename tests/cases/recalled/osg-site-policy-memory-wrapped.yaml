origin: written from memory of public reports; model-labelled
truth: The glidein's policy held the job for using more memory than requested.
category: [memory]
mentions: ['request_?memory']
