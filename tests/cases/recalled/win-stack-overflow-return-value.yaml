origin: written from memory in the style of public reports; model-labelled
truth: -1073741571 is 0xC00000FD, a stack overflow in the program.
category: [job-crash]
codes: ['ntstatus:-1073741571']
mentions: ['stack.?overflow']
