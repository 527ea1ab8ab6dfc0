origin: written from memory in the style of public reports; model-labelled
truth: Version 25 dropped the version 1 Python bindings; the script must import htcondor2.
category: [job-environment, config, submit-error]
mentions: [htcondor2]
