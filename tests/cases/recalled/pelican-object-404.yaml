origin: written from memory of public reports; model-labelled
truth: The object does not exist at that OSDF path.
category: [input-transfer]
mentions: [404|not found|not exist, path|URL|name]
