origin: HTCondor 23.9.6, condor_q -hold
truth: The input folder data holds ref, a symbolic link to a directory, which file transfer does not support.
category: [input-transfer]
mentions: [data/ref, symlink|symbolic link]
