origin: written from memory in the style of public reports; model-labelled
truth: The script has DOS line endings, and condor_submit refuses it.
category: [executable, submit-error]
mentions: [dos2unix]
