origin: model-written
category: [undetermined, lookup, job-error, job-environment]
codes: ['job-exit:1']
never: ['^(?!If you did see).*(?:held)']
