origin: HTCondor 23.9.6, grep of ShadowLog
truth: The program exits 7 every time; max_retries = 2 ran it three times, and then it left the queue.
category: [job-error]
codes: ['job-exit:7', 'shadow-exit:107']
not_codes: ['job-exit:107']
mentions: ['retr(y|ies|ied)|on_?exit_?remove']
never: [\b(was|were) preempted]
