origin: written from memory in the style of public reports; model-labelled
truth: condor_submit takes the executable as a path relative to the submit directory and does not search PATH.
category: [submit-error, executable]
mentions: [python3, path]
