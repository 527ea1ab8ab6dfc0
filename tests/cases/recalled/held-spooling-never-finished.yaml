origin: written from memory in the style of public reports; model-labelled
truth: The job waits for its input to be spooled, and the script never called schedd.spool().
category: [user-action, input-transfer]
codes: ['hold:16']
mentions: [spool]
