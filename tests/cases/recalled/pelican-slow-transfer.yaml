origin: written from memory in the style of public reports; model-labelled
truth: The client gave up on both caches because the download was too slow at that site; the file is not at fault.
category: [input-transfer]
mentions: [slow|speed, releas|retry|again|avoid]
