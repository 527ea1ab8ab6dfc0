origin: https://github.com/dmwm/CRABServer/issues/7187
truth: CRAB's own bootstrap script found that the DAGMan job did not match the task database, set this hold text
  and exited; it is not an HTCondor message.
category:
- job-policy
- dag
- user-action
- job-error
- undetermined
mentions:
- CRAB|support|operator|administrator|HoldReasonCode|condor_q
