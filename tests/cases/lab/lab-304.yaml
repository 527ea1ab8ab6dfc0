origin: HTCondor 23.9.6, condor_q -hold and -af
truth: The job exited 2 and its own on_exit_hold held it.
category: [job-policy, job-error]
mentions: ['on_?exit_?hold']
