origin: written from memory in the style of public reports; model-labelled
truth: The unpacked files took more scratch space than the job requested.
category: [disk]
mentions: ['request_?disk']
