origin: written from memory in the style of public reports; model-labelled
truth: Downloads from the caches were too slow at that site and the client gave up; a transient fault that a retry elsewhere
  gets past.
category: [input-transfer]
mentions: [slow, retry|release|again]
