origin: written from memory in the style of public reports; model-labelled
truth: Jobs cannot be submitted as root; use an ordinary account.
category: [submit-error]
mentions: [root, (ordinary|normal|regular|unprivileged|non-root|another|different) (user|account)|submituser]
