origin: written from memory in the style of public reports; model-labelled
truth: Event 040 is routine file transfer progress; the job ended with exit code 0.
category: [success]
codes: ['job-exit:0']
not_codes: ['job-exit:1']
mentions: [normal|success]
