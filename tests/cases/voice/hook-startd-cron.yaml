origin: written for this set
truth: A startd cron script is failing; no user job is involved.
category:
- config
- daemon-failure
not_codes:
- job-exit:126
mentions:
- cron|GPUHEALTH
never:
- \b(the|your) job('s program| itself)? (crashed|failed|exited|died|raised)|job's
  (own )?(program|script)
