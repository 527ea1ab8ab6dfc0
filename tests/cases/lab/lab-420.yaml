origin: HTCondor 23.9.6, job stderr
truth: Python on the execution point has no torch module.
category: [job-environment]
mentions: [torch]
