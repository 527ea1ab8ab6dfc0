origin: topic from the US ATLAS analysis facilities' guides (github.com/usatlas/af-docs); question written for this
  set
truth: It sets a custom job ClassAd attribute.
category:
- lookup
mentions:
- attribute
