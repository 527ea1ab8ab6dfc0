origin: written for this set
truth: 'hold:6: the process could not be created; errno:2: no such file.'
category:
- lookup
- executable
codes:
- hold:6
- errno:2
not_codes:
- signal:6
- job-exit:2
mentions:
- execut|start
- no such file|not exist|missing|ENOENT|not found
