origin: written from memory in the style of public reports; model-labelled
truth: The prompt is not elevated; stopping the service needs administrator rights. 5 is a Windows error.
category: [auth, config, user-action]
not_codes: ['job-status:5', 'hold:5', 'errno:5']
mentions: [administrator|elevat]
