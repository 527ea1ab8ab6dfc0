origin: written from memory of public reports; model-labelled
truth: GSI is still in the authentication methods although this version has dropped it.
category: [config, auth]
mentions: [GSI, AUTHENTICATION_METHODS|remove]
