origin: written from memory in the style of public reports; model-labelled
truth: The job was removed by policy for using about 27 GB of scratch disk; memory was well inside the request.
category: [disk]
not_codes: ['job-exit:3']
mentions: [disk]
