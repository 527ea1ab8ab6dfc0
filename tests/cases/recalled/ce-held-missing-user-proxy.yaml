origin: written from memory in the style of public reports; model-labelled
truth: The old CE's SYSTEM_PERIODIC_HOLD holds jobs that carry no X.509 proxy, and token-only pilots have none.
category: [credential, job-policy]
mentions: [proxy, SYSTEM_PERIODIC_HOLD|x509|upgrade|token]
