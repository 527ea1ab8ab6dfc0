origin: written from memory in the style of public reports; model-labelled
truth: The pool password file is owned by uid 1000 and HTCondor will read it only if root owns it.
category: [auth, config]
mentions: [chown|owned by|owner]
