origin: written from memory of public reports; model-labelled
truth: The worker's Python lacks numpy; the environment must be shipped or a container used.
category: [job-environment, job-error]
mentions: [numpy|module|package, container|environment|install]
