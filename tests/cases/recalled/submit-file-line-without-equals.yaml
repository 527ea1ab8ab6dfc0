origin: written from memory of public reports; model-labelled
truth: Line 6 of the submit file is not a valid command, such as a wrapped line or one with no equals sign.
category: [submit-error]
mentions: [line 6\b]
