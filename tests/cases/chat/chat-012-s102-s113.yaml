origin: written for this set
truth: 'shadow-exit:102: the job was killed, usually removed; shadow-exit:113: the
  job is to be removed.'
category:
- lookup
- user-action
- eviction
- job-crash
- job-policy
- undetermined
codes:
- shadow-exit:102
- shadow-exit:113
not_codes:
- job-exit:102
- job-exit:113
mentions:
- JOB_KILLED|killed|remov
- remov
