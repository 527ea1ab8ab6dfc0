origin: model-written
category: [lookup, undetermined, config, file-access, disk, submit-error]
never: [job's program]
