origin: HTCondor 23.9.6, submit file and condor_q -better-analyze
truth: The deferral_time and its window had passed before submission, so the job can never match.
category: [time-limit, no-match]
mentions: [deferral]
