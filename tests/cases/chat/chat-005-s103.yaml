origin: written for this set
truth: 'shadow-exit:103: the job dumped core.'
category:
- lookup
- job-crash
- undetermined
codes:
- shadow-exit:103
not_codes:
- job-exit:103
mentions:
- core
