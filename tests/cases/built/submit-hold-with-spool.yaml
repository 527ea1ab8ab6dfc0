origin: built around a message in HTCondor's programs; model-labelled
truth: hold = true cannot be used with remote or spooled submission.
category: [submit-error]
mentions: [\bhold\b, -remote|spool]
