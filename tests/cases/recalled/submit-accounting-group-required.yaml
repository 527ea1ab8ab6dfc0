origin: written from memory in the style of public reports; model-labelled
truth: The schedd's submit requirement needs a valid accounting_group, and the generator wrote None.
category: [submit-error]
mentions: [accounting_group]
