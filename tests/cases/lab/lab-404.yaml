origin: HTCondor 23.9.6, dagman.out
truth: The program of node calc exited 7, also on its retry. DAGMan is fine.
category: [job-error]
codes: ['job-exit:7']
mentions: [\bcalc\b]
