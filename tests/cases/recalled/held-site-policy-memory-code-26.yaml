origin: written from memory in the style of public reports; model-labelled
truth: A site policy holds jobs whose resident memory passes the 4096 MB requested; releasing without raising the request
  repeats it.
category: [memory]
mentions: ['request_?memory']
