origin: HTCondor 23.9.6, submit file and job event log
truth: The script exited 13, and retry_until = 13 stops the retries on that code.
category: [job-error, job-policy]
codes: ['job-exit:13']
not_codes: ['hold:13', 'errno:13']
mentions: [retry_until]
