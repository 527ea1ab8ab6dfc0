origin: HTCondor 23.9.6, condor_q -hold and the job's stderr
truth: The script failed for want of config.yml before it wrote model.pt, which transfer_output_files names. The paste
  does not show its exit code.
category: [output-transfer, job-error]
mentions: [model\.pt]
