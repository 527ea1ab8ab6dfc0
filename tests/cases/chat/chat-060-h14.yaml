origin: written for this set
truth: 'hold:14: the initial directory is inaccessible.'
category:
- lookup
- file-access
codes:
- hold:14
not_codes:
- job-exit:14
- shadow-exit:200
- job-exit:200
- signal:200
- hold:200
- event:200
- errno:200
mentions:
- directory|iwd|initialdir
