origin: HTCondor 23.9.6, JSON job event log and job stderr
truth: The wrapper script ran ./step2, a transferred program without its execute bit, and exited 126.
category: [executable, job-environment]
codes: ['job-exit:126']
mentions: [chmod|execut(e|able) (bit|permission)|not executable|run bit]
