origin: written for this set
truth: 'hold:6: the process could not be created; errno:13: permission denied.'
category:
- lookup
- executable
codes:
- hold:6
- errno:13
not_codes:
- hold:13
- signal:6
mentions:
- execut|start
- permission|EACCES
