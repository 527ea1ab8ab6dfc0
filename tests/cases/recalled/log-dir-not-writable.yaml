origin: written from memory of public reports; model-labelled
truth: The condor user cannot write the log directory.
category: [daemon-failure, config, file-access]
mentions: ['permission|owne[dr]|writ', /data/condor/log|\bLOG\b]
