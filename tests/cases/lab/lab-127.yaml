origin: HTCondor 23.9.6, StarterLog
truth: The job's standard input file, cmds.txt, had mode 000. The node is fine.
category: [file-access]
codes: ['errno:13']
not_codes: ['job-exit:0']
mentions: [cmds\.txt]
