origin: written from memory of public reports; model-labelled
truth: HTCondor refuses jobs from root; submit as an ordinary user.
category: [submit-error]
mentions: [root, (ordinary|normal|regular|another|non-root|unprivileged|different) (user|account)|\bsu\b]
