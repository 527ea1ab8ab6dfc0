origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=3723
truth: A daily LDAP outage made getpwnam fail, and the 7.8.8 shadow crashed by re-entering its passwd cache while
  logging that; a bug, fixed in 8.0.
category:
- daemon-failure
mentions:
- upgrad|newer (version|release)|\bbug\b|report (it|this)|LDAP|getpwnam
