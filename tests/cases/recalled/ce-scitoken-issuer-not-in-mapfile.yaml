origin: written from memory in the style of public reports; model-labelled
truth: The token verified, but no mapfile line matches its issuer and subject. The FS failure is noise.
category: [auth]
not_codes: ['vacate:1003', 'vacate:1004']
mentions: ['map ?file|mapping|not mapped']
