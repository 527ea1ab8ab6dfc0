origin: HTCondor 23.9.6, ShadowLog
truth: The input file genome.fa was removed after submission.
category: [input-transfer]
codes: ['errno:2']
mentions: [genome\.fa]
never: [\b(was|were) preempted]
