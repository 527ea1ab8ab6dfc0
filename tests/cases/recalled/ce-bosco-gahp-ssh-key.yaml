origin: written from memory of public reports; model-labelled
truth: The ssh login to the remote cluster fails, so the remote GAHP cannot start.
category: [grid, auth, credential]
mentions: [ssh|key]
