origin: written for this set
truth: A removal, inside an Airflow task log.
category:
- user-action
not_codes:
- job-exit:1
mentions:
- condor_rm|remov
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(DAGMan)
