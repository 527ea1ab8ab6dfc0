origin: written from memory in the style of public reports; model-labelled
truth: python is not on the PATH of the slot user; 9009 is what cmd.exe returns for an unknown command.
category: [job-environment]
codes: ['job-exit:9009']
mentions: [python, \bPATH\b]
