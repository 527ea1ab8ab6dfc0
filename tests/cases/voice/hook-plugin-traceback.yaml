origin: written for this set
truth: A file transfer plugin crashed; the job never ran.
category:
- input-transfer
- config
codes:
- hold:13
not_codes:
- job-exit:1
mentions:
- plugin
never:
- \b(the|your) job('s program| itself)? (crashed|failed|exited|died|raised)|job's
  (own )?(program|script)
