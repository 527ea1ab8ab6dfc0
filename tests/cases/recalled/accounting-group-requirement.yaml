origin: written from memory of public reports; model-labelled
truth: A submit requirement of the schedd rejects the accounting group that the user asked for.
category: [submit-error]
mentions: ['accounting.?group']
