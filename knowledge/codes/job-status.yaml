# The values of a job's JobStatus attribute.
codes:
- value: 1
  name: IDLE
  meaning: The job is idle, waiting for a slot.
  detail: condor_q shows it as I.
  steps:
  - do: 'To see what the job is waiting for:'
    run: condor_q {job} -better-analyze

- value: 2
  name: RUNNING
  meaning: The job is running.
  detail: condor_q shows it as R, or as < or > while files move. The status also covers time spent waiting to reconnect.

- value: 3
  name: REMOVED
  meaning: The job was removed and is being cleaned up.
  detail: condor_q shows it as X.
  steps:
  - do: 'To see who or what removed it:'
    run: condor_history {job} -limit 1 -af RemoveReason LastHoldReason

- value: 4
  name: COMPLETED
  meaning: The job has completed.
  detail: condor_q shows it as C. It does not show that the job succeeded.
  steps:
  - do: 'To see the job''s own result:'
    run: condor_history {job} -limit 1 -af ExitCode ExitSignal

- value: 5
  name: HELD
  meaning: The job is held, and will not run until it is released.
  detail: condor_q shows it as H.
  steps:
  - do: 'To read the whole hold reason:'
    run: condor_q {job} -af HoldReason HoldReasonCode HoldReasonSubCode

- value: 6
  name: TRANSFERRING_OUTPUT
  meaning: The job is sending its output files back.
  detail: condor_q shows it as >. Recent versions keep status 2 during the transfer instead.
  versions: since 7.5.5

- value: 7
  name: SUSPENDED
  meaning: 'The job is suspended: it is paused but keeps its slot.'
  detail: condor_q shows it as S.
  versions: since 7.7.2

- value: 8
  name: JOB_STATUS_FAILED
  meaning: This status is reserved for failed jobs, and no job is given it.
  detail: A job that fails has status 4, with a non-zero exit code.
  versions: since 23.0.6

- value: 9
  name: JOB_STATUS_BLOCKED
  meaning: The job is blocked, waiting for something other than a slot, such as shared input files.
  detail: condor_q shows it as B.
  versions: since 23.0.6

- value: 10
  name: JOB_STATUS_PREPARING
  meaning: The schedd is preparing the job, which cannot be matched yet.
  detail: condor_q shows it as P.
  versions: since 25.13.2
