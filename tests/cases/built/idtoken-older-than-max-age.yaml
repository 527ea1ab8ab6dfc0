origin: built around a message in HTCondor's programs; model-labelled
truth: The token is 31 days old and the server's SEC_TOKEN_MAX_AGE is 30 days.
category: [auth, credential]
mentions: ['MAX_AGE|max(imum)? age|too old|older', new token|fresh|condor_token_(create|request|fetch)]
