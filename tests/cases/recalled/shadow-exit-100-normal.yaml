origin: written from memory in the style of public reports; model-labelled
truth: No. Shadow status 100 means the job exited by itself; the job's own exit code is in its event log.
category: [success, lookup, undetermined]
codes: ['shadow-exit:100']
not_codes: ['job-exit:100']
mentions: [exited|finished|normal|complet]
never: [crash]
