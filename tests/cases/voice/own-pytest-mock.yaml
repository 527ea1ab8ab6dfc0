origin: written for this set
truth: A unit test run as a job failed; the hold text is a test string.
category:
- job-error
codes:
- job-exit:1
not_codes:
- hold:34
mentions:
- stderr|stdout|\.err\b|job's own|program|script|application|test
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(request_memory)
