origin: written from memory in the style of public reports; model-labelled
truth: The client does not trust the CA of the CE's host certificate, so the TLS handshake fails before the token is
  sent.
category: [auth, config]
mentions: [\bCA\b|CADIR|CAFILE|certificate authority]
never: [expired]
