origin: HTCondor 23.9.6, condor_submit
truth: request_memory = 4 gigs is neither a size nor an expression.
category: [submit-error]
mentions: ['request_?memory']
