origin: written from memory of public reports; model-labelled
truth: The program died of SIGILL, most likely because it uses CPU instructions that some machines lack.
category: [job-crash, job-environment]
codes: ['signal:4']
mentions: [SIGILL|illegal instruction]
