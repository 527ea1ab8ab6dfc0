origin: written for this set
truth: condor_token_create, or a token request and its approval.
category:
- lookup
mentions:
- condor_token_(create|request)
