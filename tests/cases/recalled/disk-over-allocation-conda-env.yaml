origin: written from memory of public reports; model-labelled
truth: The job used more scratch disk than it requested.
category: [disk]
mentions: ['request_?disk']
