origin: written for this set
truth: One job ended, one never started, one was held.
category:
- claim
- undetermined
- job-policy
codes:
- shadow-exit:108
- shadow-exit:112
not_codes:
- job-exit:108
- job-exit:112
mentions:
- claim|not.start
- hold|held
