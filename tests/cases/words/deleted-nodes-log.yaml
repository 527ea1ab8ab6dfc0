origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=6579 (its topic, retold as a question)
truth: Yes; DAGMan follows its jobs through that log and will fail or hang.
category:
- lookup
- dag
mentions:
- (track|follow|monitor|read|watch|learn)\w*.{0,80}(event|job|node)|rescue
