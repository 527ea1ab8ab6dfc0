origin: written from memory in the style of public reports; model-labelled
truth: The job's working directory is under /root, which the account the job runs as cannot enter.
category: [file-access]
mentions: [/root/test, permission]
