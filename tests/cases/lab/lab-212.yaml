origin: HTCondor 23.9.6, condor_history and job event log
truth: The script exits 3 every time, and max_retries = 2 ran it three times. The 004 events are those retries.
category: [job-error, job-policy]
codes: ['job-exit:3']
mentions: [retr(y|ies|ied)]
