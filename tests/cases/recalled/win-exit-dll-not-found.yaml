origin: written from memory in the style of public reports; model-labelled
truth: 0xC0000135, a DLL that the program needs is missing on those machines.
category: [job-environment]
codes: ['ntstatus:-1073741515']
mentions: [DLL]
