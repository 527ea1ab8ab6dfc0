origin: written for this set
truth: The htcondor command crashed printing; the job is running.
category:
- undetermined
- config
- daemon-failure
mentions:
- \btool\b|command|CLI|locale|encod
never:
- \b(the|your) job('s program| itself)? (crashed|failed|exited|died|raised)|job's
  (own )?(program|script)
