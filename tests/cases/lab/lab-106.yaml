origin: HTCondor 23.9.6, job event log
truth: The job's own transfer plugin, fetch.py, exited 1 (a failed import) while fetching input, and wrote no result.
category: [input-transfer]
codes: ['hold:13']
not_codes: ['errno:256']
mentions: [fetch\.py|plugin]
