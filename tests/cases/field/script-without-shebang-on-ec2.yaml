origin: a student project's write-up, public on GitHub
truth: 'The shell script had no #! line.'
category:
- executable
codes:
- hold:6
mentions:
- '#!|shebang|interpreter'
