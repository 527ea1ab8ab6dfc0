origin: written for this set
truth: A missing stdin file and a bad executable.
category:
- file-access
- executable
codes:
- hold:8
- hold:6
mentions:
- stdin|standard input|input
- '#!|shebang|format'
