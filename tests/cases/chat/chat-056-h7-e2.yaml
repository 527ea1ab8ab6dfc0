origin: written for this set
truth: 'hold:7: stdout or stderr could not be opened; errno:2: no such file.'
category:
- lookup
- file-access
codes:
- hold:7
- errno:2
not_codes:
- signal:7
mentions:
- output|stdout
- no such file|not exist|missing|ENOENT|not found
