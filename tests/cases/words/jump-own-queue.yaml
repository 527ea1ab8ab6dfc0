origin: written for this set
truth: condor_prio, or priority in the submit file.
category:
- lookup
mentions:
- condor_prio|\bpriority\s*=|JobPrio
