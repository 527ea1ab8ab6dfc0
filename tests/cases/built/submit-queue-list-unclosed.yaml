origin: built around a message in HTCondor's programs; model-labelled
truth: The item list of the queue statement has no closing parenthesis on a line of its own.
category: [submit-error]
mentions: [queue, clos(e|ing)|parenthes]
