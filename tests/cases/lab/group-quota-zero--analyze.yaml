origin: HTCondor 23.9.6, condor_q -better-analyze
truth: The jobs are in the accounting group group_bio, whose quota is 0 and which may not use surplus. The analysis
  shows only that a machine matches.
category: [undetermined, no-match]
mentions: [NegotiatorLog|condor_userprio|quota]
