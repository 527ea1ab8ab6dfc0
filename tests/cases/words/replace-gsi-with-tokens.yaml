origin: https://github.com/glideinWMS/glideinwms/issues/35 (its topic, retold as a question)
truth: condor_token_create or condor_token_request, with IDTOKENS.
category:
- lookup
mentions:
- condor_token_(create|request|fetch)
