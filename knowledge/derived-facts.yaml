# Facts that Python works out, for causes to use like any other. Each is listed with its fields.
facts:
- reading: a number read in its table, from reason_code, reason_subcode, os_error or wait_status
  next-line: the line after a message tagged announces
  hold-code: hold
  vacate-code: vacate
  ntstatus-code: ntstatus, from an exit code or signal that is a Windows status
  memory-at-limit: the memory used is at least 90% of the limit
  disk-at-limit: the disk used is at least 90% of the limit
  memory-over-limit: the memory used is more than the limit
  disk-over-limit: the disk used is more than the limit
  exit-declared-success: the exit code is not 0, but is the job's success_exit_code
  began-again: an event began a run, though none had ended the last
  killed-after-stop: the job died of a signal after the starter was told to stop it
  bare-request-disk: written, a small request_disk with no unit
  misspelt-command: typo and meant, in a submit file
  unmatched-clause: clause and other_clauses, which no slot meets
  unmatched-resource: resource and amount
  conflicting-clauses: clause, whose parts no one slot meets together
  misspelt-attribute: typo and meant, in a clause that no slot meets
  some-slots-fit: the job's requirements do not reject every slot
  slots-available: some slots could run the job now
  slots-busy: the slots that fit are in use
  slots-refuse: the slots that fit refuse the job
  job-refuses: the job refuses the slots, and none is left
  configuration: the paste has a known knob
  misspelt-knob: typo and meant
  routes-live: live_routes, closing_lines, routes_open, routes_depends, routes_closed and routes_default
  routes-closed: the same fields, when no route is open
  startd-preempt-closed: closed_knob
  rank-preemption-closed: closed_knob
  priority-preemption-closed: closed_knob
  start-setting: start, a START that is not simply true
  kill-setting: kill
  retirement-setting: maxjobretirementtime
  many-runs: runs
  finished-later: a later run exited 0
  removed-later: remover, a policy if one did it; the job was removed after a later run began
  started-again: a later run began
  exited-before: earlier_exit, the exit code of the run before the last
  memory-mostly-unused: the run used under a quarter of more than 2 GB
  names-setting: setting, a knob in an unknown line that sounds like trouble
  request-raised: raised, the memory that a later run asks for
  one-host: bad_host, failures and good_host
  killed-after-asking: seconds between the soft and the hard kill
  misread-number: attribute, written and value
