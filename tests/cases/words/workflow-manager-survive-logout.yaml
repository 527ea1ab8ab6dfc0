origin: https://github.com/cooperative-computing-lab/cctools/issues/2027 (its topic, retold as a question)
truth: Run it as a local or scheduler universe job.
category:
- lookup
mentions:
- (local|scheduler).{0,3} universe|universe ?= ?(local|scheduler)
