origin: written from memory in the style of public reports; model-labelled
truth: The site forbids getenv = true; the submit file must list the variables it needs.
category: [submit-error, config]
mentions: [getenv]
