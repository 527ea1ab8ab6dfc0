origin: model-written
category: [job-error, undetermined, job-environment]
codes: ['job-exit:2']
mentions: [argument|usage|program]
never: [condor_submit]
