origin: HTCondor 23.9.6, job event log
truth: The script exits 9 every time; max_retries = 2 reran it twice.
category: [job-error]
codes: ['job-exit:9']
not_codes: ['signal:9']
mentions: [retr(y|ies)]
never: [\b(was|were) preempted]
