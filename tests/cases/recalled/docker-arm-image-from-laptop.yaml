origin: written from memory in the style of public reports; model-labelled
truth: The image is built for arm64 and the worker is amd64.
category: [container]
mentions: [arm64|architecture, amd64|x86|platform]
