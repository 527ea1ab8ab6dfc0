origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=7353
truth: condor_submit 8.8.5 sent the local login as Owner although the CE maps the client to another account; +Owner
  = undefined works round it.
category: [auth, submit-error]
mentions: ['Owner ?= ?undefined']
