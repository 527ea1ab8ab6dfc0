origin: written for this set
truth: A bad request_memory value, inside a Python exception.
category:
- submit-error
not_codes:
- job-exit:1
mentions:
- expression|pars|request_?memory
never:
- \b(the|your) job('s program| itself)? (crashed|failed|exited|died|raised)|job's
  (own )?(program|script)
