origin: HTCondor 23.9.6, condor_history
truth: The input weights.bin was deleted after submission; periodic_release retried, and at the third hold the job's
  periodic_remove removed it.
category: [input-transfer]
codes: ['hold:13']
mentions: [weights\.bin, 'periodic_?remove']
