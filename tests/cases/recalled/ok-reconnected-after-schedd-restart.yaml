origin: written from memory in the style of public reports; model-labelled
truth: The schedd restarted, the shadow reconnected while the job kept running, and the job exited 0.
category: [success]
codes: ['job-exit:0']
mentions: [reconnect, normal|success]
