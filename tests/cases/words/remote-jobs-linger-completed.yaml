origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=4163 (its topic, retold as a question)
truth: Set leave_in_queue = false, or remove them.
category:
- lookup
mentions:
- leave_in_queue|LeaveJobInQueue|condor_rm|periodic_remove
