origin: written from memory of public reports; model-labelled
truth: The task exited 1 and the summary does not say why; its stderr would.
category: [job-error, undetermined]
mentions: [stderr|standard error|\.err\b|error file|\.out\b]
