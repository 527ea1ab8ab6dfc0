origin: built around a message in HTCondor's programs; model-labelled
truth: The input lies outside the directories that LIMIT_DIRECTORY_ACCESS lets the shadow read.
category: [input-transfer, file-access, config]
mentions: [LIMIT_DIRECTORY_ACCESS, /projects|dem\.tif]
