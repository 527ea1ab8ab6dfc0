# Exit statuses of condor_dagman.
codes:
- value: 0
  name: EXIT_OKAY
  meaning: DAGMan finished, and the DAG succeeded.
  detail: A FINAL node that succeeds gives 0 even if other nodes failed, and an ABORT-DAG-ON line with RETURN can also set the exit status.

- value: 1
  name: EXIT_ERROR
  meaning: The DAG failed, because a node failed or the DAG could not be read or run.
  detail: When nodes failed, DAGMan writes a rescue file. Submitting the same DAG again then runs only what is left.
  steps:
  - do: Read the end of the DAG's .dagman.out file, which lists the failed nodes and why they failed.

- value: 2
  name: EXIT_ABORT
  meaning: The DAG was removed or aborted before it finished.
  steps:
  - do: Read the end of the DAG's .dagman.out file, which lists the failed nodes and why they failed.

- value: 3
  name: EXIT_RESTART
  meaning: DAGMan stopped in order to be started again.
  detail: It stays in the queue and carries on from where it was.
  steps:
  - do: Read the end of the DAG's .dagman.out file, which lists the failed nodes and why they failed.
