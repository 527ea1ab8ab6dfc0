origin: HTCondor 23.9.6, job event log
truth: The ELF header of the executable says AArch64 and the execution point is x86-64.
category: [executable]
codes: ['hold:6', 'errno:8']
mentions: [solver, architecture|\bARM\b|another (CPU|platform)]
