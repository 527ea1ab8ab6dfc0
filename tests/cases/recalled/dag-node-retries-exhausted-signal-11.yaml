origin: written from memory in the style of public reports; model-labelled
truth: One node's program segfaulted on every try; DAGMan only reports it.
category: [job-crash]
codes: ['signal:11']
mentions: [align_117, SIGSEGV|segmentation|segfault]
