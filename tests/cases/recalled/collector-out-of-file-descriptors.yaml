origin: written from memory of public reports; model-labelled
truth: The daemon ran out of file descriptors; its limit must be raised.
category: [daemon-failure, config]
mentions: [descriptor, MAX_FILE_DESCRIPTORS|ulimit|limit]
