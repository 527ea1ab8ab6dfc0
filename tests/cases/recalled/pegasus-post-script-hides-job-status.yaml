origin: written from memory in the style of public reports; model-labelled
truth: The job itself exited 2 after five seconds and the POST script only reports that; 7 is a sequence number. Its
  stdout and stderr would say why.
category: [job-error, dag, undetermined]
not_codes: ['job-exit:7', 'signal:7']
mentions: [findrange_ID0000003, stderr|standard error|\.err\b|\.out\b|pegasus-analyzer]
