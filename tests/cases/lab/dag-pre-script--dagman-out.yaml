origin: HTCondor 23.9.6, dagman.out
truth: The PRE script of node stage exited 7, so its job was never submitted.
category: [dag]
not_codes: ['job-exit:7']
mentions: [\bPRE\b, stage]
