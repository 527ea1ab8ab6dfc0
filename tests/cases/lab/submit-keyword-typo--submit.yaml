origin: HTCondor 23.9.6, condor_submit
truth: transfer_input_file lacks its final s, so the line is ignored and data.csv is not sent.
category: [submit-error]
mentions: [transfer_input_files]
