origin: written for this set
truth: A command included by the configuration fails.
category:
- config
not_codes:
- job-exit:127
mentions:
- config|include
never:
- \b(the|your) job('s program| itself)? (crashed|failed|exited|died|raised)|job's
  (own )?(program|script)
