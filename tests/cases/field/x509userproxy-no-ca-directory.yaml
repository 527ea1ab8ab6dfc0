origin: notes on proxies at a science cloud, public on GitHub
truth: condor_submit could not check the proxy because the host had no trusted CA certificates directory.
category:
- credential
- submit-error
mentions:
- X509_CERT_DIR|CA cert|grid-security/certificates|trusted (CA|cert)
