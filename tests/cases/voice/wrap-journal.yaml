origin: written for this set
truth: A configuration syntax error, through journald.
category:
- config
- daemon-failure
not_codes:
- job-exit:1
mentions:
- config
never:
- \b(the|your) job('s program| itself)? (crashed|failed|exited|died|raised)|job's
  (own )?(program|script)
