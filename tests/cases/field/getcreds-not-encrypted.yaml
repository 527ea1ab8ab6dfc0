origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=6867
truth: The shadow-starter connection was unencrypted, so credentials were not sent;
  the starter now treats that as fatal.
category:
- credential
- auth
- config
mentions:
- encrypt
