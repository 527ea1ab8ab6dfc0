origin: written from memory of public reports; model-labelled
truth: The submit file misspells the universe name.
category: [submit-error]
mentions: [vanila, vanilla]
