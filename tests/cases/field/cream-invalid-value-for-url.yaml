origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=3415
truth: A CREAM grid job with no files to stage made the gridmanager pass a NULL URL to GridFTP; a bug fixed in 7.8.8.
category:
- grid
- input-transfer
- output-transfer
mentions:
- URL|GridmanagerLog|GridFTP
