origin: written from memory of public reports; model-labelled
truth: The startd heard no keep-alive from the schedd for the whole lease and dropped the claim.
category: [disconnect, network, claim]
mentions: [lease, schedd]
