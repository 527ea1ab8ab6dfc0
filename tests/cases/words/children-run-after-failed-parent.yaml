origin: https://github.com/oshaughn/research-projects-RIT/issues/15 (its topic, retold as a question)
truth: DAGMan judges a node only by its exit code (or POST script); the program must exit non-zero.
category:
- lookup
- dag
- undetermined
- job-error
mentions:
- exit (code|status|value)|return (code|value)|non-?zero|POST script
