origin: written from memory in the style of public reports; model-labelled
truth: The pod has no token; its automatic token request awaits approval at the collector.
category: [auth]
mentions: ['condor_token_request_(auto_)?approve|approve']
