origin: https://github.com/Reed-CompBio/spras/pull/183 (its topic, retold as a question)
truth: universe = local.
category:
- lookup
mentions:
- local.{0,3} universe|universe ?= ?local
