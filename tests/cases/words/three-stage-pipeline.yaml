origin: written for this set
truth: DAGMan with PARENT and CHILD.
category:
- lookup
mentions:
- DAGMan|condor_submit_dag
