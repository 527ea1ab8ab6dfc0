origin: an analysis repository's notes, public on GitHub
truth: The site's standard schedds refuse /eos paths; the EosSubmit schedds accept them.
category:
- submit-error
mentions:
- eossubmit|\bAFS\b|-spool|root://|xrootd
