origin: built around a message in HTCondor's programs; model-labelled
truth: The job's PreCmd script exited 2, so the starter held the job without running the main program.
category: [job-error]
mentions: ['PreCmd|pre.?script|unpack\.sh']
