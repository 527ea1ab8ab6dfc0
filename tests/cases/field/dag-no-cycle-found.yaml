origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=3623
truth: Sub-DAG files did not exist, and DAGMan left those nodes in limbo rather than
  failing them. Fixed.
category:
- dag
- undetermined
mentions:
- dagman\.out|sub-?dag|earlier|submit
