origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2259
truth: The pilot's home directory was closed to the target user, so glexec could not
  run HTCondor's wrapper; the message hid that.
category:
- undetermined
- executable
- file-access
- config
- credential
mentions:
- glexec|wrapper
