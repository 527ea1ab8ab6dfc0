origin: HTCondor 23.9.6, condor_q -hold
truth: The script exited 2 before writing model.pt, which transfer_output_files names. The paste shows only the missing
  file.
category: [output-transfer]
mentions: [model\.pt]
