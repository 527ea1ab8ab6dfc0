origin: written for this set
truth: GPU discovery on the node fails; no job is involved.
category:
- config
- daemon-failure
- job-environment
- undetermined
mentions:
- GPU|driver|discover
never:
- \b(the|your) job('s program| itself)? (crashed|failed|exited|died|raised)|job's
  (own )?(program|script)
