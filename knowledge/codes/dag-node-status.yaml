# The values of NodeStatus in a DAG's node status file.
codes:
- value: 0
  name: STATUS_NOT_READY
  meaning: The node is waiting for its parents to finish.

- value: 1
  name: STATUS_READY
  meaning: The node is ready to be submitted.

- value: 2
  name: STATUS_PRERUN
  meaning: The node's PRE script is running.

- value: 3
  name: STATUS_SUBMITTED
  meaning: The node's job has been submitted and is in the queue.

- value: 4
  name: STATUS_POSTRUN
  meaning: The node's POST script is running.

- value: 5
  name: STATUS_DONE
  meaning: The node finished successfully.

- value: 6
  name: STATUS_ERROR
  meaning: The node failed.
  steps:
  - do: Read the end of the DAG's .dagman.out file, which lists the failed nodes and why they failed.

- value: 7
  name: STATUS_FUTILE
  meaning: The node will never run, because a node that it depends on failed.
