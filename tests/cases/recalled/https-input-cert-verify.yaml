origin: written from memory of public reports; model-labelled
truth: The curl plugin on the worker could not verify the web server's certificate.
category: [input-transfer]
mentions: [certificate|SSL|TLS]
