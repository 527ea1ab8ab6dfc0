origin: HTCondor 23.9.6, job event log
truth: The input file genome.fa was removed after submission.
category: [input-transfer]
codes: ['hold:13', 'errno:2']
mentions: [genome\.fa, transfer_input_files]
