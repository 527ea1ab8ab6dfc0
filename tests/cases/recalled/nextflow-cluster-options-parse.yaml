origin: written from memory of public reports; model-labelled
truth: The string value of a custom attribute is not in straight double quotes, so it does not parse as a ClassAd expression.
category: [submit-error]
mentions: [quot|pars|syntax, JobFlavour]
