origin: written for this set
truth: One node's log disk is full.
category:
- daemon-failure
- disk
mentions:
- space|full
never:
- \b(the|your) job('s program| itself)? (crashed|failed|exited|died|raised)|job's
  (own )?(program|script)
