origin: written for this set
truth: The asker's submit script cannot locate a schedd.
category:
- network
- config
mentions:
- schedd
never:
- \b(the|your) job('s program| itself)? (crashed|failed|exited|died|raised)|job's
  (own )?(program|script)
