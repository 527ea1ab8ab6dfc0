origin: written from memory in the style of public reports; model-labelled
truth: The nodes log that DAGMan reads was truncated or replaced under it, so it aborted and wrote a rescue file.
category: [dag, file-access]
mentions: ['nodes\.log|node.{0,6} log', 'shr[ua]nk|truncat|overwrit']
