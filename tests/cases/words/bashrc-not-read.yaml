origin: topic from the US ATLAS analysis facilities' guides (github.com/usatlas/af-docs); question written for this
  set
truth: Jobs get no login shell; source the set-up in the script.
category:
- lookup
- undetermined
- job-environment
mentions:
- source|login shell|getenv|wrapper
