origin: written from memory in the style of public reports; model-labelled
truth: Docker could not unpack the image because its storage on the worker is full.
category: [container, disk]
mentions: [space|full, docker]
