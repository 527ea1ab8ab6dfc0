origin: written from memory in the style of public reports; model-labelled
truth: The arguments line has bare double quotes, which the old syntax does not allow; they must be escaped or the new
  syntax used.
category: [submit-error]
mentions: [arguments, quot]
