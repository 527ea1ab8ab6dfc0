origin: written from memory in the style of public reports; model-labelled
truth: The working directory is on the submit host's local disk and does not exist on the worker.
category: [file-access]
codes: ['hold:14', 'errno:2']
mentions: [/localscratch/user1/wf, shared|transfer|mount]
