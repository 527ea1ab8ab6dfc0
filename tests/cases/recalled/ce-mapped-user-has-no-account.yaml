origin: written from memory of public reports; model-labelled
truth: The identity is mapped to a Unix account that does not exist on the CE.
category: [config, auth]
mentions: [dunepilot, account|passwd|user]
