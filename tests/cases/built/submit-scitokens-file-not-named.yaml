origin: built around a message in HTCondor's programs; model-labelled
truth: use_scitokens is set but no token file is named.
category: [submit-error, credential]
mentions: [scitokens_file|BEARER_TOKEN_FILE]
