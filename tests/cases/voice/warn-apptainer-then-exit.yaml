origin: written for this set
truth: Apptainer warnings are harmless; the program rejected its arguments.
category:
- job-error
codes:
- job-exit:2
mentions:
- stderr|stdout|\.err\b|job's own|program|script|application
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*((container|apptainer|singularity).{0,20}fail)
