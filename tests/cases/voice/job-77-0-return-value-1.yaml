origin: model-written
category: [job-error, job-environment, undetermined, auth]
codes: ['job-exit:1']
mentions: [psql|password|database|program|own]
never: [condor_submit|token|IDTOKEN]
