origin: written for this set
truth: 'hold:45: the Singularity test failed.'
category:
- lookup
- container
codes:
- hold:45
not_codes:
- job-exit:45
mentions:
- singularity|apptainer|container
