origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=1895
truth: The name given does not resolve; the tools wrongly exited 0. Fixed.
category:
- network
- user-action
- config
mentions:
- host ?name|DNS|resolv|-name
