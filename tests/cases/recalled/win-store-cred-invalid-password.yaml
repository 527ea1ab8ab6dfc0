origin: written from memory in the style of public reports; model-labelled
truth: 'Windows rejected what was typed: condor_store_cred needs the password of the account, not the sign-in PIN.'
category: [credential]
mentions: [password, '\bPIN\b|Windows (account|password|log)|account.{0,20}password|log.?[oi]n']
