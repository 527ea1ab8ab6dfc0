origin: written for this set
truth: The site's prepare-job hook failed before the job ran.
category:
- config
- job-environment
- daemon-failure
- job-policy
codes:
- hold:19
not_codes:
- job-exit:1
mentions:
- hook
never:
- \b(the|your) job('s program| itself)? (crashed|failed|exited|died|raised)|job's
  (own )?(program|script)
