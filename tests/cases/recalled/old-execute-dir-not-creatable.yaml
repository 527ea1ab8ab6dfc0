origin: written from memory in the style of public reports; model-labelled
truth: The new EXECUTE directory is not writable for the condor account, so the starter cannot make the scratch directory.
category: [config, file-access, daemon-failure]
not_codes: ['job-exit:1']
mentions: [/scratch/condor/execute|EXECUTE, 'permission|owne[dr]|writ']
