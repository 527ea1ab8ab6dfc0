origin: written from memory in the style of public reports; model-labelled
truth: The certificate revocation lists on the CE are out of date because fetch-crl stopped running, so no client certificate
  verifies.
category: [auth, credential]
mentions: [CRL|revocation, fetch-crl|refresh|updat|renew]
