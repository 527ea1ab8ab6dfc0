origin: topic from the US ATLAS analysis facilities' guides (github.com/usatlas/af-docs); question written for this
  set
truth: accounting_group.
category:
- lookup
mentions:
- accounting_?group
