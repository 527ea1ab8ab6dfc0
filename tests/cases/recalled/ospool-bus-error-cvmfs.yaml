origin: written from memory in the style of public reports; model-labelled
truth: The program died of SIGBUS; being limited to one host suggests a file system or hardware fault there.
category: [job-crash]
codes: ['signal:7']
not_codes: ['job-exit:7']
mentions: [SIGBUS|bus error]
