# What a pasted configuration shows by itself.
causes:
- id: knob-misspelt
  category: config
  source: docs/admin-manual/introduction-to-configuration.rst
  confidence: likely
  rank: hint
  when: misspelt-knob
  with: misspelt-knob
  summary: 'The configuration sets {typo}, which HTCondor does not read: you probably meant {meant}.'
  steps:
  - do: 'Correct it, run condor_reconfig, and check:'
    run: condor_config_val -v {meant}
    admin: true
  example: NEGOTIATOR_CONSIDER_PREEMTION = False
  near_miss: |
    MY_PREEMPT = False
    PREEMPT = $(MY_PREEMPT)

- id: config-can-stop-jobs
  category: lookup
  source: docs/admin-manual/ep-policy-configuration.rst
  confidence: likely
  rank: hint
  when: routes-live
  unless: [stopping, shadow-exited]
  summary: With this configuration a running job can still be stopped, by {live_routes}.
  explanation: &routes
  - '[[Always open: {routes_open}.]]'
  - "[[Depends on the job or machine, so I can't say when it applies: {routes_depends}.]]"
  - '[[Closed: {routes_closed}.]]'
  - '[[Closed only by default, unless another file sets it: {routes_default}.]]'
  - None of these settings stops condor_rm, condor_hold, condor_drain, a shutdown, or a memory or time limit.
  steps:
  - do: 'To close what is open, set this and run condor_reconfig:'
    write: '{closing_lines}'
    admin: true
  - do: 'Rank and priority preemption can also both be closed on the central manager:'
    write: NEGOTIATOR_CONSIDER_PREEMPTION = False
    admin: true
  links: https://htcondor.readthedocs.io/en/latest/admin-manual/ep-policy-configuration.html
  example: |
    PREEMPT = False
    RANK = (Owner == "alice")

- id: config-stops-no-jobs
  category: lookup
  source: docs/admin-manual/ep-policy-configuration.rst
  confidence: likely
  rank: hint
  when: routes-closed
  unless: [stopping, shadow-exited]
  summary: Nothing in this configuration preempts, suspends or holds a running job.
  explanation: *routes
  steps:
  - do: 'Check what the daemons really use, on an execution point and on the central manager:'
    run: condor_config_val -v PREEMPT SUSPEND RANK PREEMPTION_REQUIREMENTS NEGOTIATOR_CONSIDER_PREEMPTION
  links: https://htcondor.readthedocs.io/en/latest/admin-manual/ep-policy-configuration.html
  example: |
    use POLICY : DESKTOP
    use POLICY : ALWAYS_RUN_JOBS
