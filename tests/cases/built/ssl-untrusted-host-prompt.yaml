origin: built around a message in HTCondor's programs; model-labelled
truth: 'Trust on first use: the client does not know the pool''s own CA. Verify the fingerprint and accept it once, or
  install the CA.'
category: [auth]
mentions: [known_hosts|fingerprint|AUTH_SSL_CLIENT_CA, trust]
