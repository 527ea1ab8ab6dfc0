origin: built around a message in HTCondor's programs; model-labelled
truth: The kernel's key quota for root is used up, so the master cannot make a new session keyring.
category: [daemon-failure, config]
mentions: [root_maxkeys]
