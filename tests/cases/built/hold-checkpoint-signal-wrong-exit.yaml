origin: built around a message in HTCondor's programs; model-labelled
truth: 'The program does not handle the checkpoint signal: it died of it rather than exiting 85.'
category: [job-crash, job-error, submit-error, job-policy]
codes: ['hold:36']
not_codes: ['job-exit:85', 'errno:15']
mentions: [checkpoint, \b85\b|checkpoint_exit_code|handl|trap|catch]
