origin: written from memory in the style of public reports; model-labelled
truth: A site submit requirement rejects jobs whose submit file uses /eos paths.
category: [submit-error]
mentions: [/eos]
