origin: written from memory in the style of public reports; model-labelled
truth: The interactive shell was idle for two hours and logged out, which ends the job. Nothing crashed.
category: [time-limit, job-policy, success, user-action]
mentions: [inactiv|idle, '7,?200|(2|two) hours|log(ged|s)?.?out']
never: [crashed]
