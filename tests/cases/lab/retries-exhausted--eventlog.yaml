origin: HTCondor 23.9.6, job event log
truth: The program exits 7 every time; max_retries = 2 ran it three times, and then it left the queue.
category: [job-error]
codes: ['job-exit:7']
mentions: ['retr(y|ies|ied)|requeue|on_?exit_?remove']
never: [\b(was|were) preempted]
