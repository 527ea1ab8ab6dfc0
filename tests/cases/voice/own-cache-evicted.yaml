origin: written for this set
truth: The simulator printed eviction lines; the job exited 5.
category:
- job-error
codes:
- job-exit:5
mentions:
- stderr|stdout|\.err\b|job's own|program|script|application
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(\b(was|were) (preempted|evicted))
