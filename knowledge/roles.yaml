# Facts that bear on how other lines are read. The engine knows the roles, and not the facts.
roles:
- role: outcome
  means: says how a run ended, and is quoted beside its cause
  facts: [job-exited, job-signalled, hold-code, shadow-exited]
- role: mended-by-success
  means: is not the story when a later run succeeded, as after a retry, a checkpoint or a refused claim
  facts: [job-exited, claim-refused, never-started]
- role: mended-by-next-run
  means: is routine when anything follows it, as the hold that begins every remote submission
  facts: [spooling]
- role: mends-earlier-runs
  means: makes every fault of an earlier run a thing of the past
  facts: [dag-succeeded]
- role: fails-node
  means: says that the DAG node in its field `node` failed
  facts: [node-failed]
- role: forgives-node
  means: says that the node succeeded after all
  facts: [node-forgiven]
- role: retries-node
  means: says that the node gets another try
  facts: [node-retried]
- role: lists-node-as-failed
  means: says that the node which was last named has failed for good
  facts: [node-in-error]
- role: node-never-submitted
  means: says that DAGMan gave up on submitting that node's job
  facts: [node-given-up]
- role: clears-nodes
  means: makes the failures of nodes above it a thing of the past
  facts: [dagman-began, dag-succeeded]
- role: subcode-is-no-errno
  means: shows that a transfer's subcode is a plugin's status
  facts: [transfer-plugin]
- role: names-a-submit-command
  means: has a field `typo` that may be a misspelt submit command
  facts: [submit-unused-line]
- role: shows-a-submitter
  means: shows a program that submits jobs, whose own "stderr" is no job's
  facts: [uses-bindings, submitter-frame]
- role: warns
  means: marks a line of a program's output as one that it survived
  facts: [warning-words]
- role: recovers
  means: says that a program got over the errors above it
  facts: [recovery-words]
- role: begins-last-words
  means: begins the report of the error that ended a program
  facts: [python-traceback]
- role: chains-errors
  means: joins one such report to the next
  facts: [chained-exception]
- role: echoes-an-error
  means: is an error that mostly repeats one printed above it
  facts: [echoed-error]
- role: life
  means: shapes a job's history, or how its numbers are read
  facts: [started, running, ended, stopping, told-to-stop, soft-kill, held, removed, slot-reused, policy-fired, dag-line, windows, error-text]
