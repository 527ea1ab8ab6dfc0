origin: written for this set
truth: A worker pod cannot reach the collector.
category:
- network
codes:
- errno:111
mentions:
- collector
never:
- \b(the|your) job('s program| itself)? (crashed|failed|exited|died|raised)|job's
  (own )?(program|script)
