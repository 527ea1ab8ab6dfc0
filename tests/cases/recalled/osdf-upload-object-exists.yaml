origin: written from memory of public reports; model-labelled
truth: The upload would overwrite an existing object, which the origin refuses.
category: [output-transfer]
mentions: [exist, name|remove|delete|overwrit]
