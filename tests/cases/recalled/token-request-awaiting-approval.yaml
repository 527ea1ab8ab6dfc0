origin: written from memory in the style of public reports; model-labelled
truth: The node has no token and has asked for one; an administrator must approve the request on the central manager.
category: [auth]
mentions: ['condor_token_request_(auto_)?approve']
