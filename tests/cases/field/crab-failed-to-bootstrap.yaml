origin: https://github.com/dmwm/CRABServer/issues/4627
truth: The DAG's bootstrap script exited non-zero and the task was held; the client
  shows one message for all such failures, and the reason is in the job's stderr.
category:
- undetermined
- dag
- job-error
- job-policy
mentions:
- hold ?reason|condor_q|stderr|\blog
