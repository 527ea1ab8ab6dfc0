origin: written from memory of public reports; model-labelled
truth: The arguments line holds a bare double quote, which the old arguments syntax does not allow.
category: [submit-error]
mentions: [quot, argument]
