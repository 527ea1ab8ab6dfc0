origin: built from tar's and bash's messages; model-labelled
truth: The packed environment was not transferred, and the missing python follows from that.
category: [job-error, job-environment]
mentions: [transfer_input_files, 'env\.tar\.gz']
never: [not installed]
