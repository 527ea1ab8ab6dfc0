origin: written from memory of public reports; model-labelled
truth: This access point insists on a unit for request_memory.
category: [submit-error]
mentions: ['unit|suffix|\d ?(MB|GB)', request_memory]
