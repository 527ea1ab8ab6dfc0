origin: https://github.com/Snakemake-Profiles/htcondor/issues/11
truth: request_disk = 30GB.
category:
- lookup
mentions:
- request_?disk
