# Exit statuses of the condor_starter, as the StartLog reports them.
codes:
- value: 0
  name: STARTER_EXIT_NORMAL
  meaning: The starter finished its work and exited normally.
  detail: 'It does not show that the job succeeded: the starter also gives 0 for a job that failed, was held or was evicted.'
  steps:
  - do: 'To see the job''s own result:'
    run: condor_history {job} -limit 1 -af ExitCode ExitSignal

- value: 1
  name: STARTER_EXIT_GENERAL_FAILURE
  meaning: The starter was unable to set the job up or to run it.
  detail: The slot's StarterLog says why.
  steps:
  - do: 'On the execution point, read the slot''s StarterLog:'
    run: tail -n 60 "$(condor_config_val LOG)"/StarterLog.slot*
    admin: true

- value: 2
  name: STARTER_EXIT_LOST_SHADOW_CONNECTION
  meaning: The starter lost touch with the shadow and stopped waiting for it to come back.
  detail: The access point was down or out of reach for longer than the job's lease.
  versions: since 8.3.2
  category: disconnect
  steps:
  - do: 'To read the shadow''s account of the job, on the access point:'
    run: grep -Fw {job} "$(condor_config_val LOG)/ShadowLog" | tail -n 40

- value: 3
  name: STARTER_EXIT_EXCEPTION
  meaning: The starter hit a fatal error and cleaned up after it.
  detail: This value is mostly internal. A starter that dies of a fatal error normally exits with 4.
  versions: since 24.2.1
  category: daemon-failure
  steps:
  - do: 'On the execution point, read the slot''s StarterLog:'
    run: tail -n 60 "$(condor_config_val LOG)"/StarterLog.slot*
    admin: true

- value: 15
  name: STARTER_EXIT_IMMORTAL_LVM
  meaning: The starter could not delete the job's logical volume.
  detail: The startd then marks the slot's resources as broken. It has nothing to do with signal 15.
  versions: since 24.2.1
  steps:
  - do: 'On the execution point, read the slot''s StarterLog:'
    run: tail -n 60 "$(condor_config_val LOG)"/StarterLog.slot*
    admin: true

- value: 16
  name: STARTER_EXIT_IMMORTAL_JOB_PROCESS
  meaning: The starter could not kill one of the job's processes.
  detail: A process that is stuck on a hung file system is a common cause. The startd then marks the slot's resources as broken.
  versions: since 24.2.1
  steps:
  - do: 'On the execution point, read the slot''s StarterLog:'
    run: tail -n 60 "$(condor_config_val LOG)"/StarterLog.slot*
    admin: true

- value: 17
  name: STARTER_EXIT_BROKEN_BY_REQUEST
  meaning: The job asked the starter to mark its slot as broken.
  versions: since 24.7.3
  steps:
  - do: 'On the execution point, read the slot''s StarterLog:'
    run: tail -n 60 "$(condor_config_val LOG)"/StarterLog.slot*
    admin: true

- value: 18
  name: STARTER_EXIT_CGROUP_LOCKED
  meaning: The starter could not clean up the job's cgroup.
  detail: The startd then marks the slot's resources as broken.
  versions: since 25.4.0
  steps:
  - do: 'On the execution point, read the slot''s StarterLog:'
    run: tail -n 60 "$(condor_config_val LOG)"/StarterLog.slot*
    admin: true
