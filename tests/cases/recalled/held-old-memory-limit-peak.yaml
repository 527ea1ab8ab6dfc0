origin: written from memory in the style of public reports; model-labelled
truth: The assembly step needed more than the 8192 MB requested; the request has to be raised.
category: [memory]
codes: ['hold:34']
mentions: ['8,?192|8 ?Gi?B', 'request_?memory']
