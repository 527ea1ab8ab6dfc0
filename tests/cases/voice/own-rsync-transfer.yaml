origin: written for this set
truth: rsync inside the job failed; HTCondor's transfer is not involved.
category:
- job-error
- job-environment
codes:
- job-exit:23
not_codes:
- hold:23
mentions:
- stderr|stdout|\.err\b|job's own|program|script|application|rsync
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(transfer_input_files)
