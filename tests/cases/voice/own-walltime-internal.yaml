origin: written for this set
truth: The program stopped itself at its own time budget.
category:
- job-error
- time-limit
codes:
- job-exit:12
not_codes:
- hold:12
- hold:46
mentions:
- stderr|stdout|\.err\b|job's own|program|script|application
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(allowed_(job|execute)_duration)
