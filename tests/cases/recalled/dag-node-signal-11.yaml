origin: written from memory in the style of public reports; model-labelled
truth: The node's program segfaults on every try.
category: [job-crash]
codes: ['signal:11']
mentions: [SIGSEGV|segmentation|segfault]
