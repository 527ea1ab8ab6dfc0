origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=1751 (its topic, retold as a question)
truth: A splice is merged into one DAGMan; a SUBDAG runs its own.
category:
- lookup
mentions:
- (own|separate|another|single|same|one) (condor_)?DAGMan|merge|incorporat
