origin: written from memory in the style of public reports; model-labelled
truth: The job succeeded and used 310 MB of the 16 GB it asked for; the requests can be lowered a lot.
category: [success]
codes: ['job-exit:0']
mentions: [normal|success, '310|request_?memory']
