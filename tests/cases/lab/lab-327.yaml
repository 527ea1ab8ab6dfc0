origin: HTCondor 23.9.6, MasterLog
truth: The negotiator's log was on a full disk, so it exited 44. The paste shows that it could not log; the mailer lines are noise.
category: [daemon-failure, disk]
codes: ['daemon-exit:44']
not_codes: ['job-exit:44']
mentions: [space|full|\bdf\b|writ]
