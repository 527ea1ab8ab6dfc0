origin: built around a message in HTCondor's programs; model-labelled
truth: The URL asks for the mystore OAuth token, which the job does not have; probably use_oauth_services is missing.
category: [credential, input-transfer, submit-error]
codes: ['hold:13']
mentions: [token|credential, mystore|use_oauth_services]
