origin: written from memory of public reports; model-labelled
truth: The destination directory for the output does not exist on the access point.
category: [output-transfer]
codes: ['hold:12', 'errno:2']
mentions: [results|director, creat|mkdir|exist]
