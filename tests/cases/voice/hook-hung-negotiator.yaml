origin: written for this set
truth: The master killed a hung negotiator.
category:
- daemon-failure
not_codes:
- job-exit:137
mentions:
- negotiator
- hung|hang|respon
never:
- \b(the|your) job('s program| itself)? (crashed|failed|exited|died|raised)|job's
  (own )?(program|script)
