origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=7417
truth: The Schedd object was destroyed as soon as transaction() returned, which closed the transaction; a bug, fixed
  in 8.8.7.
category: [submit-error]
mentions: [variable|keep|8\.8\.7]
