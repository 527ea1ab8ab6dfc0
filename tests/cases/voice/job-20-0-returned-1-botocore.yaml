origin: model-written
category: [job-error, job-environment, undetermined, credential]
codes: ['job-exit:1']
mentions: [S3|AWS|expired|program|token]
never: [IDTOKEN|condor_token]
