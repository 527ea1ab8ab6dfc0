origin: HTCondor 23.9.6, dagman.out
truth: The three ordinary nodes succeeded; the job of the FINAL node cleanup exited 5.
category: [job-error]
codes: ['job-exit:5']
mentions: [cleanup]
