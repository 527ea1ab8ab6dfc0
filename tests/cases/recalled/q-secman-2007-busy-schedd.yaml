origin: written from memory in the style of public reports; model-labelled
truth: The schedd dropped or did not answer the query in time, most likely from overload.
category: [network, daemon-failure, undetermined]
not_codes: ['job-exit:1']
mentions: [schedd, busy|overload|retry|again|SchedLog]
