origin: model-written
category: [job-error, job-environment, input-transfer, undetermined]
mentions: [file|transfer_input_files]
