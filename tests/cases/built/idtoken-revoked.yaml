origin: built around a message in HTCondor's programs; model-labelled
truth: Their IDTOKEN matches SEC_TOKEN_REVOCATION_EXPR; issue a new one or correct the expression.
category: [auth, credential]
mentions: ['revo[kc]', SEC_TOKEN_REVOCATION_EXPR|new token|condor_token_(create|request|fetch)]
