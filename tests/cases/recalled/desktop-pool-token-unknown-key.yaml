origin: written from memory in the style of public reports; model-labelled
truth: The rebuilt central manager has a new signing key, so the workers' tokens no longer verify. FS is noise for a
  remote client. Inferred.
category: [auth]
mentions: [token, signing key|reissue|re-issue|new token|condor_token_|passwords\.d]
