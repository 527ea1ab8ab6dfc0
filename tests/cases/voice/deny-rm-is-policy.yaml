origin: written for this set
truth: The job's own periodic_remove.
category:
- job-policy
- time-limit
mentions:
- periodic_?remove
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(by (a )?user|condor_rm)
