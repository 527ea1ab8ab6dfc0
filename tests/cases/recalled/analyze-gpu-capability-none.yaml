origin: written from memory in the style of public reports; model-labelled
truth: No slot satisfies the CUDACapability clause; newer versions no longer advertise that attribute.
category: [no-match]
mentions: [CUDACapability]
