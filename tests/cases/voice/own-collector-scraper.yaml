origin: written for this set
truth: The job's telemetry library failed to reach its own collector.
category:
- job-error
- job-environment
codes:
- job-exit:1
mentions:
- stderr|stdout|\.err\b|job's own|program|script|application
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(COLLECTOR_HOST|central
  manager)
