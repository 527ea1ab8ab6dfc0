origin: written from memory of public reports; model-labelled
truth: The job's X.509 proxy is nearly expired; renew it and release the jobs.
category: [credential]
mentions: [proxy, renew|voms-proxy-init|new proxy|refresh]
