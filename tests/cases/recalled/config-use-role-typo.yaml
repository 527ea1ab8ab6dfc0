origin: written from memory in the style of public reports; model-labelled
truth: Line 2 names a ROLE template that does not exist; the role is Execute.
category: [config]
not_codes: ['job-exit:1']
mentions: [01-role\.conf]
