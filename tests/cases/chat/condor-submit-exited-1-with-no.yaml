origin: model-written
category: [lookup, submit-error, undetermined]
mentions: [condor_submit|tool|command]
