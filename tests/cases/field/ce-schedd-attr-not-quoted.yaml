origin: https://github.com/htcondor/htcondor-ce/commit/9a0a1b8b0f4cd64cce31abbe2e5c933250a66d00
truth: A version string published through SCHEDD_ATTRS was not in double quotes.
category:
- config
mentions:
- quot
