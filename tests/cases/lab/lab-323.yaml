origin: HTCondor 23.9.6, submit file and condor_q -hold
truth: The job wrote summary.tsv, but transfer_output_files names summary.csv. Disk is not the cause.
category: [output-transfer]
codes: ['errno:2']
mentions: [summary\.csv]
