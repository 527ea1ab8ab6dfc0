origin: written from memory in the style of public reports; model-labelled
truth: There is no Worker role template; it is called Execute.
category: [config]
mentions: [10-role\.conf|line 2, 'ROLE ?: ?Execute|\bExecute\b']
