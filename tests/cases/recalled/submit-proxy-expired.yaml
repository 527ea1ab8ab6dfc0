origin: written from memory of public reports; model-labelled
truth: The X.509 proxy has expired.
category: [credential, submit-error]
mentions: [proxy, voms-proxy-init|grid-proxy-init|renew|new proxy]
