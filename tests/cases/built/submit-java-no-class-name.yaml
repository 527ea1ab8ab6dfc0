origin: built around a message in HTCondor's programs; model-labelled
truth: A java universe job needs the main class as the first of its arguments.
category: [submit-error]
mentions: [arguments, class]
