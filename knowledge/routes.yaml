# The ways in which configuration can stop a running job. Each is closed by default.
#   knob             the route is open if this is true, closed if it is false, and otherwise depends
#   closed_by        knobs that close the route when they are false, whatever `knob` says
#   constant_closes  any constant closes it
#   fact             the fact in rules/ that shows the route in use
routes:
- id: preempt
  title: the machine's policy
  knob: PREEMPT
  default: False
  close_with: PREEMPT = False
  fact: startd-preempt
- id: suspend
  title: suspension
  knob: SUSPEND
  default: False
  closed_by: [WANT_SUSPEND]
  close_with: SUSPEND = False
- id: want-hold
  title: the machine's hold policy
  knob: WANT_HOLD
  close_with: WANT_HOLD = False
- id: rank
  title: machine rank
  knob: RANK
  closed_by: [NEGOTIATOR_CONSIDER_PREEMPTION]
  constant_closes: true
  close_with: RANK = 0
  fact: rank-preemption
- id: priority
  title: user priority
  knob: PREEMPTION_REQUIREMENTS
  default: False
  closed_by: [NEGOTIATOR_CONSIDER_PREEMPTION]
  close_with: PREEMPTION_REQUIREMENTS = False
  fact: priority-preemption
- id: defrag
  title: draining by condor_defrag
  knob: DEFRAG_DRAINING_MACHINES_PER_HOUR
  default: 0
  close_with: DEFRAG_DRAINING_MACHINES_PER_HOUR = 0
- id: system-hold
  title: the schedd's hold policy
  knob: SYSTEM_PERIODIC_HOLD
  close_with: SYSTEM_PERIODIC_HOLD = False
- id: system-remove
  title: the schedd's removal policy
  knob: SYSTEM_PERIODIC_REMOVE
  close_with: SYSTEM_PERIODIC_REMOVE = False
- id: system-vacate
  title: the schedd's vacate policy
  knob: SYSTEM_PERIODIC_VACATE
  close_with: SYSTEM_PERIODIC_VACATE = False
