origin: written from memory of public reports; model-labelled
truth: 0xC0000005 is an access violation in the job's program.
category: [job-crash]
codes: ['ntstatus:-1073741819']
mentions: [access violation]
