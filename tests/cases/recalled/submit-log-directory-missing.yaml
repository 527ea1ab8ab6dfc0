origin: written from memory in the style of public reports; model-labelled
truth: The logs/2018 directory is not in the repository and has to be created before submitting.
category: [file-access, submit-error]
mentions: [logs/2018, mkdir|create|exist]
