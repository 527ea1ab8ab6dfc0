origin: written from memory of public reports; model-labelled
truth: The negotiator crashes with a segmentation fault.
category: [daemon-failure]
codes: ['signal:11']
mentions: [negotiator, crash|SIGSEGV|segmentation]
