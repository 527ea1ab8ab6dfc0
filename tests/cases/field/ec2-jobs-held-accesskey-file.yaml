origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2447
truth: The EC2 GAHP leaked file descriptors until it could no longer open the readable access key file; a bug in
  7.7.0.
category:
- grid
- credential
mentions:
- ec2_access_key_id|access.?key|GridmanagerLog|GAHP
