origin: a comment in a BLAST submission script, public on GitHub
truth: The expression used attributes that are not defined in the job ad at all times, so it was UNDEFINED and the
  job was held.
category:
- job-policy
- submit-error
codes:
- hold:5
mentions:
- time\(\)|ServerTime|JobCurrentStartDate|=\?=|=!=|not (yet )?(defined|set)
