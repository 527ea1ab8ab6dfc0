origin: written for this set
truth: Authentication failure inside Ansible's JSON.
category:
- auth
not_codes:
- job-exit:1
mentions:
- authenticat
never:
- \b(the|your) job('s program| itself)? (crashed|failed|exited|died|raised)|job's
  (own )?(program|script)
