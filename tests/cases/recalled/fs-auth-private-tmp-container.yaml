origin: written from memory of public reports; model-labelled
truth: FS authentication needs a /tmp shared with the schedd, and the container has its own.
category: [auth]
mentions: [\bFS\b, /tmp|token]
