origin: https://github.com/htcondor/htcondor-ce/pull/215 (its topic, retold as a question)
truth: ALLOW_READ.
category:
- lookup
- auth
mentions:
- ALLOW_READ
