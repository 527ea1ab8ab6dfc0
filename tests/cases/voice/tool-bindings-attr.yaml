origin: written for this set
truth: The submit script uses an API absent from the version 2 bindings.
category:
- undetermined
- config
- submit-error
- lookup
mentions:
- bindings|htcondor2|transaction|submit\(
never:
- \b(the|your) job('s program| itself)? (crashed|failed|exited|died|raised)|job's
  (own )?(program|script)
