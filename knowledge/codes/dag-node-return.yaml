# Return values that DAGMan gives a node whose job has no exit code. A small negative value -N is signal N.
codes:
- value: -1001
  name: DAG_ERROR_CONDOR_SUBMIT_FAILED
  meaning: DAGMan could not submit the node's job.
  detail: It tries 6 times by default (DAGMAN_MAX_SUBMIT_ATTEMPTS).
  steps:
  - do: Look in the DAG's .dagman.out file for the submit error, just above the node's failure.

- value: -1002
  name: DAG_ERROR_CONDOR_JOB_ABORTED
  meaning: The node's job was removed from the queue, by a person or by a policy.
  steps:
  - do: 'To see who or what removed it:'
    run: condor_history {job} -limit 1 -af RemoveReason LastHoldReason

- value: -1003
  name: DAG_ERROR_LOG_MONITOR_ERROR
  meaning: DAGMan could not follow the node's event log.
  detail: Recent versions no longer give this value.
  steps:
  - do: Read the end of the DAG's .dagman.out file, which lists the failed nodes and why they failed.

- value: -1004
  name: DAG_ERROR_JOB_SKIPPED
  meaning: The node's job was skipped because its PRE script failed.
  detail: The POST script sees this value as $RETURN.
  category: dag
  steps:
  - do: Read the end of the DAG's .dagman.out file, which lists the failed nodes and why they failed.
