origin: written from memory in the style of public reports; model-labelled
truth: FS authentication needs client and schedd to see the same /tmp, and the service has a private one.
category: [auth]
mentions: [\bFS\b, /tmp]
