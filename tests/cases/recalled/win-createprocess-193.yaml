origin: written from memory of public reports; model-labelled
truth: 'Windows error 193: the file is not a valid Windows executable; a script must be started through its interpreter.'
category: [executable]
mentions: [valid|interpreter|batch|\.bat|python]
