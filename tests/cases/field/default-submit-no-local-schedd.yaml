origin: an analyst's log, public on GitHub
truth: The login node runs no schedd and had none configured; condor_submit -name with the site's schedd worked.
category:
- network
- config
mentions:
- -name|-remote|SCHEDD_HOST|SCHEDD_NAME
