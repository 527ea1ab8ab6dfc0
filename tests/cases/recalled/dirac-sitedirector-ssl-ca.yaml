origin: written from memory in the style of public reports; model-labelled
truth: The client does not trust the CA of the CE's new host certificate, so the TLS step of SCITOKENS fails.
category: [auth]
not_codes: ['errno:20']
mentions: [AUTH_SSL_CLIENT_CA|\bCA\b|certificate authority]
