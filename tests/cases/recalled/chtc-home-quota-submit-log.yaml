origin: written from memory in the style of public reports; model-labelled
truth: The home directory is over quota, so condor_submit cannot create the error file.
category: [disk, file-access]
mentions: [quota]
