origin: written from memory of public reports; model-labelled
truth: The submit file lists input files and also sets should_transfer_files = NO.
category: [submit-error]
mentions: [should_transfer_files]
