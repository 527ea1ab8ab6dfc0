origin: HTCondor 23.9.6, condor_q -l
truth: The output, about 4 MB, exceeded the job's max_transfer_output_mb of 1.
category: [output-transfer]
codes: ['hold:33']
mentions: ['max_?transfer_?output_?mb']
