origin: https://github.com/armadaproject/armada/issues/703 (its topic, retold as a question)
truth: condor_q -better-analyze.
category:
- lookup
- undetermined
mentions:
- -better|-analyze
