origin: written from memory of public reports; model-labelled
truth: A comment after the value became part of it, so it is not a boolean.
category: [config]
mentions: [USE_SHARED_PORT, boolean|true or false|comment]
