origin: written from memory in the style of public reports; model-labelled
truth: A custom attribute's value is an unquoted string, so it is not a valid ClassAd expression.
category: [submit-error]
not_codes: ['job-exit:1']
mentions: [quot, JobFlavour]
