origin: HTCondor 23.9.6, ShadowLog
truth: transfer_input_files separates two names with a space and no comma, so they were taken as one name.
category: [input-transfer]
codes: ['errno:2']
mentions: [a\.fastq b\.fastq]
