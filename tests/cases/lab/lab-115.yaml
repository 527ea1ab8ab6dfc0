origin: HTCondor 23.9.6, submit file and job event log
truth: on_exit_remove is true only for exit code 1, so the job is requeued after each successful run.
category: [job-policy]
mentions: ['on_?exit_?remove']
