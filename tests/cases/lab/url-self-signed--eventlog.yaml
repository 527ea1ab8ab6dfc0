origin: HTCondor 23.9.6, job event log
truth: The input URL is on an HTTPS server with a self-signed certificate.
category: [input-transfer]
codes: ['hold:13']
mentions: [certificate]
