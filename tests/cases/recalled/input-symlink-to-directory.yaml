origin: written from memory in the style of public reports; model-labelled
truth: The input tree holds a symbolic link to a directory, the virtualenv's lib64, which file transfer does not handle.
category: [input-transfer]
mentions: ['sym(bolic )?link', lib64]
