origin: written from memory of public reports; model-labelled
truth: Code 16 is the normal hold while input is spooled; with the bindings, spool() must be called to end it.
category: [user-action]
codes: ['hold:16']
mentions: [spool]
