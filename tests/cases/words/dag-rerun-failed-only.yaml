origin: written for this set
truth: Submit the DAG again; the rescue file skips finished nodes.
category:
- lookup
mentions:
- rescue
