# The values of DAG_Status, which scripts see as $DAG_STATUS.
codes:
- value: 0
  name: DAG_STATUS_OK
  meaning: Nothing in the DAG has failed so far.

- value: 1
  name: DAG_STATUS_ERROR
  meaning: The DAG hit an error that has no status of its own.
  steps:
  - do: Read the end of the DAG's .dagman.out file, which lists the failed nodes and why they failed.

- value: 2
  name: DAG_STATUS_NODE_FAILED
  meaning: One or more of the DAG's nodes failed.
  detail: This is not DAGMan's exit code, which is then 1.
  steps:
  - do: Read the end of the DAG's .dagman.out file, which lists the failed nodes and why they failed.

- value: 3
  name: DAG_STATUS_ABORT
  meaning: The DAG was aborted because a node exited with its ABORT-DAG-ON value.
  steps:
  - do: Read the end of the DAG's .dagman.out file, which lists the failed nodes and why they failed.

- value: 4
  name: DAG_STATUS_RM
  meaning: The DAG was removed from the queue.

- value: 5
  name: DAG_STATUS_CYCLE
  meaning: The DAG cannot run because its PARENT and CHILD lines form a cycle.
  category: dag

- value: 6
  name: DAG_STATUS_HALTED
  meaning: The DAG was halted, and the jobs that were running have finished.
