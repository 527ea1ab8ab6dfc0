origin: written from memory in the style of public reports; model-labelled
truth: Some execute machines lack the GSL library that the program is linked against.
category: [job-environment]
codes: ['job-exit:127']
mentions: [libgsl]
