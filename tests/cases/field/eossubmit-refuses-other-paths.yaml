origin: an analysis repository's notes, public on GitHub
truth: The EosSubmit schedds accept only paths on /eos.
category:
- submit-error
mentions:
- /eos|\bEOS\b
