origin: https://github.com/htcondor/htcondor-ce/pull/215 (its topic, retold as a question)
truth: 'minicondor, or use ROLE: Personal.'
category:
- lookup
mentions:
- minicondor|htcondor/mini|personal|get_htcondor|get\.htcondor
