origin: HTCondor 23.9.6, condor_token_list and condor_ping
truth: The token was signed with a key, site2026, that the server no longer has. The paste shows that the token fails.
category: [auth, credential]
mentions: [token]
