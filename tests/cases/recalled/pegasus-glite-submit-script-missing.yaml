origin: written from memory in the style of public reports; model-labelled
truth: The batch GAHP could not run its PBS submit script on the submit host, so the job never reached PBS.
category: [grid, config]
not_codes: ['job-exit:127']
mentions: ['pbs_submit\.sh|blahp?|GAHP']
