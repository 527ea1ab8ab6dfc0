origin: HTCondor 25.14, src/condor_q.V6/queue.cpp
truth: '-limit must be positive; leave it out for all.'
category: [submit-error, user-action]
mentions: ['positive|greater than|at least 1|above (0|zero)|leave.{0,20}out|omit|1 or more']
