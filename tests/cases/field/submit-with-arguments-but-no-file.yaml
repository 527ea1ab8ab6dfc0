origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=7249
truth: condor_submit wanted a file although the command line said everything; fixed in 8.8.6.
category: [submit-error]
mentions: [/dev/null|NUL\b|8\.8\.6]
