origin: written from memory of public reports; model-labelled
truth: The program was built on a Mac and is not a Linux executable.
category: [executable]
codes: ['errno:8']
mentions: [format|architecture|platform, compil|build|binary]
