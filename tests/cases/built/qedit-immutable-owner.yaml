origin: built around a message in HTCondor's programs; model-labelled
truth: Owner is immutable, even for root; the jobs must be resubmitted by the new user.
category: [auth, submit-error, config, user-action]
mentions: [immutable|cannot be (changed|edited), Owner]
