origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2643
truth: The remote Windows schedd looked the user up with the submitting machine's name as the domain, and no such
  account exists there (error 1332); fixed in 7.6.5.
category:
- auth
- credential
- file-access
- config
mentions:
- account|domain
