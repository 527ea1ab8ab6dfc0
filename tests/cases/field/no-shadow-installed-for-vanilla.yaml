origin: a project's list of problems met at CERN, public on GitHub
truth: The schedd could not find or run a usable condor_shadow at that moment; releasing the jobs worked.
category:
- daemon-failure
- config
codes:
- hold:24
mentions:
- condor_release|\bSHADOW\b|administrator
