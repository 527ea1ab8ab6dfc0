origin: written from memory in the style of public reports; model-labelled
truth: The input URL no longer exists on the web server.
category: [input-transfer]
not_codes: ['job-exit:1', 'job-exit:404']
mentions: [R351\.tar\.gz, 404|not found|exist]
