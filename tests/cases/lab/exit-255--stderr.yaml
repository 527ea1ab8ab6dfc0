origin: HTCondor 23.9.6, job event log and the job's stderr
truth: The Perl script called die and exited 255.
category: [job-error]
codes: ['job-exit:255']
