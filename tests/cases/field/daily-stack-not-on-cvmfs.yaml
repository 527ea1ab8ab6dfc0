origin: an observatory's catalogue of campaign failures (another entry), public on GitHub
truth: The job sourced a daily software release, and CVMFS carries only the weekly ones.
category:
- job-environment
- job-error
mentions:
- cvmfs|loadLSST
