# How the condor_shadow, which looks after a running job on the access point, reports the end of a run.
codes:
- value: 4
  name: JOB_EXCEPTION
  meaning: The shadow hit a fatal error of its own and stopped.
  detail: It says nothing about your job's exit code. The job goes back to idle and is tried again. The cause is in the shadow's ERROR line, or in event 007 of the job's event log.
  steps:
  - do: 'To find the shadow''s error, on the access point:'
    run: grep 'ERROR "' "$(condor_config_val LOG)/ShadowLog" | tail

- value: 44
  name: DPRINTF_ERROR
  meaning: The shadow could not write to its own log file.
  detail: The usual causes are a full disk, wrong ownership or too many open files on the access point. The job goes back to idle. Look for a file named dprintf_failure.SHADOW in the log directory.
  category: daemon-failure
  steps:
  - do: 'Check that the log directory has free space:'
    run: df -h "$(condor_config_val LOG)"
    admin: true
  - do: 'Check that the condor account may write there:'
    run: ls -ld "$(condor_config_val LOG)"
    admin: true

- value: 100
  name: JOB_EXITED
  meaning: The job's program ended, and HTCondor is done with the job.
  detail: This is the normal status, and it is not your job's exit code. The shadow gives 100 whether the program succeeded, failed or died of a signal.
  steps:
  - do: 'To see the job''s own result:'
    run: condor_history {job} -limit 1 -af ExitCode ExitSignal

- value: 101
  name: JOB_CKPTED
  meaning: The job saved a checkpoint and left the machine, to carry on later.
  detail: Only the standard universe, which was removed in 9.0, used this status.
  category: eviction
  steps:
  - do: 'The job runs again by itself. To see how often it has started, and where:'
    run: condor_q {job} -af NumJobStarts LastRemoteHost

- value: 102
  name: JOB_KILLED
  meaning: The job was removed or put on hold from the access point while it was running.
  detail: It follows condor_rm or condor_hold, whether from a person, a script, DAGMan or a grid CE. It is not preemption, which gives 107.
  category: user-action
  steps:
  - do: 'To see who or what removed it:'
    run: condor_history {job} -limit 1 -af RemoveReason LastHoldReason
  - do: 'If the job is still in the queue:'
    run: condor_q {job} -hold

- value: 103
  name: JOB_COREDUMPED
  meaning: The job's program died of a signal and left a core file.
  detail: The job counts as completed and does not run again.
  category: job-crash
  steps:
  - do: 'To see the job''s own result:'
    run: condor_history {job} -limit 1 -af ExitCode ExitSignal
  - do: Open the core file in a debugger, such as gdb, to see where the program died.

- value: 105
  name: JOB_NO_MEM
  meaning: The access point had too little memory or swap to run the job's shadow.
  detail: It is not about your job's memory, so request_memory will not help. The job stays in the queue.
  category: daemon-failure
  steps:
  - do: 'Check memory and swap on the access point:'
    run: free -m
    admin: true
  - do: 'To run fewer shadows at once, lower this setting:'
    run: condor_config_val -v MAX_JOBS_RUNNING
    admin: true

- value: 106
  name: JOB_SHADOW_USAGE
  meaning: The shadow did not understand the arguments that the schedd started it with.
  detail: The two usually come from different HTCondor releases, as after a partial upgrade. The schedd then stops too.
  category: daemon-failure
  steps:
  - do: 'Check that all of HTCondor''s programs come from one release:'
    run: condor_version
    admin: true

- value: 107
  name: JOB_SHOULD_REQUEUE
  aliases: [JOB_NOT_CKPTED]
  meaning: This run ended before the job was done, so the job goes back to idle to run again.
  detail: The causes are eviction by the machine, condor_vacate_job, a lost connection, a failed starter, or an on_exit_remove that was false. The number alone does not say which.
  steps:
  - do: 'To read the shadow''s account of the job, on the access point:'
    run: grep -Fw {job} "$(condor_config_val LOG)/ShadowLog" | tail -n 40
  - do: 'On the execution point, read the StartLog around that time:'
    run: tail -n 200 "$(condor_config_val LOG)/StartLog"
    admin: true

- value: 108
  name: JOB_NOT_STARTED
  meaning: The job never started, because the machine refused it or could not be reached.
  detail: The job goes back to idle and is matched again. A few of these are routine; many from one machine point to that machine.
  category: claim
  steps:
  - do: 'To read the shadow''s account of the job, on the access point:'
    run: grep -Fw {job} "$(condor_config_val LOG)/ShadowLog" | tail -n 40
  - do: 'On the execution point, read the StartLog around that time:'
    run: tail -n 200 "$(condor_config_val LOG)/StartLog"
    admin: true

- value: 109
  name: JOB_BAD_STATUS
  meaning: The shadow found that its job was not marked as running.
  detail: Only old versions give this status. The schedd then stops too.
  category: daemon-failure
  steps:
  - do: 'To read the schedd''s account of the job, on the access point:'
    run: grep -Fw {job} "$(condor_config_val LOG)/SchedLog" | tail -n 40

- value: 110
  name: JOB_EXEC_FAILED
  meaning: The condor_shadow program itself could not be started.
  detail: 'It is not about your executable: one that cannot start gives hold code 6. Only old versions give this status.'
  category: daemon-failure
  steps:
  - do: 'Check that the shadow program exists and can be run:'
    run: ls -l "$(condor_config_val SHADOW)"
    admin: true

- value: 111
  name: JOB_NO_CKPT_FILE
  meaning: The job's checkpoint file was lost, so the job was removed.
  detail: Only the standard universe, which was removed in 9.0, used this status.
  steps:
  - do: 'To read the shadow''s account of the job, on the access point:'
    run: grep -Fw {job} "$(condor_config_val LOG)/ShadowLog" | tail -n 40

- value: 112
  name: JOB_SHOULD_HOLD
  meaning: The shadow asked for the job to be put on hold.
  detail: The number does not say why; the hold reason does. It is not your job's exit code.
  steps:
  - do: 'To read the whole hold reason:'
    run: condor_q {job} -af HoldReason HoldReasonCode HoldReasonSubCode

- value: 113
  name: JOB_SHOULD_REMOVE
  meaning: A removal policy became true, and the running job was removed.
  detail: The policy is the job's periodic_remove or the administrator's SYSTEM_PERIODIC_REMOVE. A condor_rm gives 102 instead.
  versions: since 6.3.3
  category: job-policy
  steps:
  - do: 'To see who or what removed it:'
    run: condor_history {job} -limit 1 -af RemoveReason LastHoldReason

- value: 114
  name: JOB_MISSED_DEFERRAL_TIME
  meaning: The job reached the machine too late for its deferred or cron start time.
  detail: The job is then held with code 20.
  versions: since 6.7.14
  category: time-limit
  steps:
  - do: 'Give the job a longer deferral_window or cron_window. To see its times:'
    run: condor_q {job} -af DeferralTime DeferralWindow

- value: 115
  name: JOB_EXITED_AND_CLAIM_CLOSING
  meaning: The job ended, and the slot takes no more jobs on that claim.
  detail: This is normal. It is not your job's exit code. A claim closes when it is older than CLAIM_WORKLIFE (20 minutes by default), or when its slot is draining or promised to someone else.
  versions: since 7.0.5
  steps:
  - do: 'To see the job''s own result:'
    run: condor_history {job} -limit 1 -af ExitCode ExitSignal

- value: 116
  name: JOB_RECONNECT_FAILED
  meaning: After a schedd restart, the new shadow could not get back in touch with the running job.
  detail: Usually the schedd was away for longer than the job's lease, 40 minutes by default. The job goes back to idle and starts again.
  versions: since 8.3.5
  category: disconnect
  steps:
  - do: 'To read the shadow''s account of the job, on the access point:'
    run: grep -Fw {job} "$(condor_config_val LOG)/ShadowLog" | tail -n 40
  - do: To outlast longer outages, raise job_lease_duration in the submit file.

- value: 117
  name: JOB_CXFER_FAILED_REQUEUE
  meaning: Input files that several jobs share could not be staged on the machine.
  detail: HTCondor tries again by itself.
  versions: since 25.10.1
  category: input-transfer
  steps:
  - do: 'Recent versions record why the run ended:'
    run: condor_q {job} -af VacateReason VacateReasonCode
  - do: 'To read the shadow''s account of the job, on the access point:'
    run: grep -Fw {job} "$(condor_config_val LOG)/ShadowLog" | tail -n 40

- value: 118
  name: JOB_CXFER_FAILED_HOLD
  meaning: Input files that several jobs share could not be staged, in a way that calls for a hold.
  detail: 'The number is reserved: shadows up to 25.14 never exit with it.'
  versions: since 25.10.1
  category: input-transfer
  steps:
  - do: 'To read the shadow''s account of the job, on the access point:'
    run: grep -Fw {job} "$(condor_config_val LOG)/ShadowLog" | tail -n 40

- value: 119
  name: JOB_MAPPING_FAILED
  meaning: Shared input files reached the machine but could not be linked into the job's scratch directory.
  detail: The job goes back to idle and is tried again.
  versions: since 25.10.1
  category: input-transfer
  steps:
  - do: 'Recent versions record why the run ended:'
    run: condor_q {job} -af VacateReason VacateReasonCode
  - do: 'On the execution point, read the slot''s StarterLog:'
    run: tail -n 60 "$(condor_config_val LOG)"/StarterLog.slot*
    admin: true

- value: 128
  meaning: HTCondor does not define this status; on Windows it means that the shadow process could not even initialise.
  detail: When it happens to every new shadow beyond some number of running jobs, the non-interactive desktop heap is used up. Each process takes a share of it.
  category: daemon-failure
  steps:
  - do: Raise the third SharedSection value in the registry, under Session Manager\SubSystems, and reboot; or lower MAX_JOBS_RUNNING.
    admin: true
