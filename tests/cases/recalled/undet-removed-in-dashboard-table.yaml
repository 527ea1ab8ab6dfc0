origin: written from memory in the style of public reports; model-labelled
truth: The third job was removed; by whom or by what policy is not shown. RemoveReason would say.
category: [undetermined]
not_codes: ['job-exit:3', 'job-exit:4']
mentions: [RemoveReason|condor_history|event log]
