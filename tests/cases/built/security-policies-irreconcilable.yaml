origin: built around a message in HTCondor's programs; model-labelled
truth: One side says NEVER and the other REQUIRED, so no session can be agreed.
category: [auth, config]
mentions: [SEC_\w+, REQUIRED|NEVER]
