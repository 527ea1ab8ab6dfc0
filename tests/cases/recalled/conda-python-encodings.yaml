origin: written from memory in the style of public reports; model-labelled
truth: The shipped Python cannot find its standard library on the worker.
category: [job-environment]
codes: ['job-exit:1']
mentions: [encodings|PYTHONHOME|standard library]
