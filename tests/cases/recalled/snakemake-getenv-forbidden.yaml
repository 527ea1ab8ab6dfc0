origin: written from memory of public reports; model-labelled
truth: The profile sets getenv = true and the access point forbids that; the variables must be listed by name.
category: [submit-error, config]
mentions: [getenv, environment|list|name|remove]
