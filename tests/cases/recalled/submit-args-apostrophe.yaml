origin: written from memory in the style of public reports; model-labelled
truth: In the new arguments syntax a single quote opens a quoted section; a literal one must be doubled inside single
  quotes.
category: [submit-error]
mentions: [single.quote|apostrophe|unbalanced]
