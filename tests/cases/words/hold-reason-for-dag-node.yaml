origin: https://github.com/pegasus-isi/pegasus/issues/867 (its topic, retold as a question)
truth: condor_q -hold; dagman.out also records it.
category:
- lookup
- undetermined
mentions:
- condor_q.{0,20}-h[eo]ld|HoldReason
