origin: written from memory in the style of public reports; model-labelled
truth: The binary was built against a library of the old OS that the new nodes lack; rebuild it or run in a container.
category: [job-environment]
codes: ['job-exit:127']
mentions: [libssl\.so\.10, container|rebuil|recompil|transfer|static]
