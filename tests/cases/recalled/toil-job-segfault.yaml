origin: written from memory of public reports; model-labelled
truth: The program died of SIGSEGV.
category: [job-crash]
codes: ['signal:11']
mentions: [SIGSEGV|segmentation]
