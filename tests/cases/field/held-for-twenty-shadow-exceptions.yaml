origin: the asimov pipeline's guide, public on GitHub
truth: The pool's policy held the job after more than 20 shadow exceptions; their cause is in the event log.
category:
- job-policy
- undetermined
mentions:
- event log|job('s)? log|user log|ShadowLog
