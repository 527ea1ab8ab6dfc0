origin: written for this set
truth: 'shadow-exit:115: the job ended and the claim closes.'
category:
- lookup
- success
- undetermined
codes:
- shadow-exit:115
not_codes:
- job-exit:115
mentions:
- CLAIM_CLOSING|claim.{0,50}clos|clos.{0,50}claim|no (further|more) jobs?
