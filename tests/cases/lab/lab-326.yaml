origin: HTCondor 23.9.6, job event log and job stderr
truth: 'A bug in the user''s Python script: KeyError, exit 1.'
category: [job-error]
codes: ['job-exit:1']
mentions: [KeyError|exception|traceback]
