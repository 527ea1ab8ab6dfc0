# VacateReasonCode: why a run ended and the job went back to idle.
codes:
- value: 1000
  name: JobPolicyVacate
  meaning: The job's own periodic_vacate expression became true, so it left the machine.
  versions: since 23.8.1
  category: job-policy
  steps:
  - do: 'To see the expression:'
    run: condor_q {job} -af PeriodicVacate

- value: 1001
  name: SystemPolicyVacate
  meaning: The administrator's SYSTEM_PERIODIC_VACATE expression became true, so the job left the machine.
  versions: since 23.8.1
  category: job-policy
  steps:
  - do: 'To see the access point''s policy:'
    run: condor_config_val -dump SYSTEM_PERIODIC

- value: 1002
  name: ShadowException
  meaning: The run ended because the job's shadow hit a fatal error.
  detail: The cause is in the shadow's ERROR line, or in event 007 of the job's event log.
  versions: since 23.8.1
  steps:
  - do: 'To find the shadow''s error, on the access point:'
    run: grep 'ERROR "' "$(condor_config_val LOG)/ShadowLog" | tail

- value: 1003
  name: JobNotStarted
  meaning: The run was given up before the job's program started.
  detail: The job goes back to idle. Subcodes 1 to 7 concern input files that several jobs share.
  versions: since 23.8.1
  steps:
  - do: 'Recent versions record why the run ended:'
    run: condor_q {job} -af VacateReason VacateReasonCode
  - do: 'To read the shadow''s account of the job, on the access point:'
    run: grep -Fw {job} "$(condor_config_val LOG)/ShadowLog" | tail -n 40

- value: 1004
  name: UserVacateJob
  meaning: Someone took the job off its machine with condor_vacate_job.
  versions: since 23.8.1
  category: user-action
  steps:
  - do: 'The job runs again by itself. To see how often it has started, and where:'
    run: condor_q {job} -af NumJobStarts LastRemoteHost

- value: 1005
  name: JobShouldRequeue
  meaning: The job went back to idle, and no more exact reason was recorded.
  detail: Before 23.10.27, 24.0.10 and 24.10.2, an eviction by the machine could show as this code instead of its own.
  versions: since 23.8.1
  steps:
  - do: 'To read the shadow''s account of the job, on the access point:'
    run: grep -Fw {job} "$(condor_config_val LOG)/ShadowLog" | tail -n 40

- value: 1006
  name: FailedToActivateClaim
  meaning: The machine refused to start the job and did not say why.
  detail: A few of these are routine. Newer machines give a code from 1026 to 1036 instead.
  versions: since 23.8.1
  category: claim
  steps:
  - do: 'To see where the job last ran:'
    run: condor_q {job} -af LastRemoteHost NumJobStarts
  - do: 'On the execution point, read the StartLog around that time:'
    run: tail -n 200 "$(condor_config_val LOG)/StartLog"
    admin: true

- value: 1007
  name: StarterError
  meaning: The run ended because the starter, which runs the job on the execution point, failed.
  detail: It is not your job's exit code. The job goes back to idle.
  versions: since 23.8.1
  steps:
  - do: 'To see where the job last ran:'
    run: condor_q {job} -af LastRemoteHost NumJobStarts
  - do: 'On the execution point, read the slot''s StarterLog:'
    run: tail -n 60 "$(condor_config_val LOG)"/StarterLog.slot*
    admin: true

- value: 1008
  name: ReconnectFailed
  meaning: The access point and the execution point lost touch and could not reconnect in time.
  detail: The machine may have crashed, rebooted or dropped off the network. The job starts again elsewhere.
  versions: since 23.8.1
  category: disconnect
  steps:
  - do: 'To see where the job last ran:'
    run: condor_q {job} -af LastRemoteHost NumJobStarts
  - do: 'To read the shadow''s account of the job, on the access point:'
    run: grep -Fw {job} "$(condor_config_val LOG)/ShadowLog" | tail -n 40

- value: 1009
  name: ClaimDeactivated
  meaning: The access point told the machine to end this run.
  detail: 'This is a result, not a cause: look on the access point for a hold, a removal or a vacate request.'
  versions: since 24.3.0
  steps:
  - do: 'To read the shadow''s account of the job, on the access point:'
    run: grep -Fw {job} "$(condor_config_val LOG)/ShadowLog" | tail -n 40

- value: 1010
  name: StartdVacateCommand
  meaning: An administrator cleared the machine or slot with condor_vacate.
  versions: since 24.3.0
  category: eviction
  steps:
  - do: 'The job runs again by itself. To see how often it has started, and where:'
    run: condor_q {job} -af NumJobStarts LastRemoteHost

- value: 1011
  name: StartdPreemptExpression
  meaning: The machine evicted the job because its PREEMPT expression became true.
  versions: since 24.3.0
  category: eviction
  steps:
  - do: 'To see where the job last ran:'
    run: condor_q {job} -af LastRemoteHost NumJobStarts
  - do: 'To see the policy, on that machine:'
    run: condor_config_val -v PREEMPT
    admin: true

- value: 1012
  name: StartdException
  meaning: The run ended because the machine's startd hit a fatal error.
  versions: since 24.3.0
  category: daemon-failure
  steps:
  - do: 'To see where the job last ran:'
    run: condor_q {job} -af LastRemoteHost NumJobStarts
  - do: 'On the execution point, read the StartLog around that time:'
    run: tail -n 200 "$(condor_config_val LOG)/StartLog"
    admin: true

- value: 1013
  name: StartdShutdown
  meaning: The job was evicted because HTCondor on the machine was shut down or restarted.
  versions: since 24.3.0
  category: eviction
  steps:
  - do: 'The job runs again by itself. To see how often it has started, and where:'
    run: condor_q {job} -af NumJobStarts LastRemoteHost
  - do: To let running jobs finish first, add -peaceful to condor_off or condor_restart.
    admin: true

- value: 1014
  name: StartdDraining
  meaning: The job was evicted because the machine was being drained.
  detail: Draining comes from condor_drain or the defrag daemon. With no retirement time, even a graceful drain evicts at once.
  versions: since 24.3.0
  category: eviction
  steps:
  - do: 'The job runs again by itself. To see how often it has started, and where:'
    run: condor_q {job} -af NumJobStarts LastRemoteHost
  - do: 'To let running jobs finish first, set MAXJOBRETIREMENTTIME on the execution point. To see it:'
    run: condor_config_val -v MAXJOBRETIREMENTTIME
    admin: true

- value: 1015
  name: StartdCoalesce
  meaning: The job was evicted so that its slot could be merged with others for another job.
  detail: This follows condor_now.
  versions: since 24.3.0
  category: eviction
  steps:
  - do: 'The job runs again by itself. To see how often it has started, and where:'
    run: condor_q {job} -af NumJobStarts LastRemoteHost

- value: 1016
  name: StartdHibernate
  meaning: The job was evicted because the machine went into hibernation.
  versions: since 24.3.0
  category: eviction
  steps:
  - do: 'The job runs again by itself. To see how often it has started, and where:'
    run: condor_q {job} -af NumJobStarts LastRemoteHost
  - do: 'To see the policy, on that machine:'
    run: condor_config_val -v HIBERNATE
    admin: true

- value: 1017
  name: StartdReleaseCommand
  meaning: The run ended because the schedd gave up its claim on the slot.
  versions: since 24.3.0
  steps:
  - do: 'To read the schedd''s account of the job, on the access point:'
    run: grep -Fw {job} "$(condor_config_val LOG)/SchedLog" | tail -n 40

- value: 1018
  name: StartdPreemptingClaimRank
  meaning: The machine evicted the job in favour of one that its RANK expression prefers.
  detail: Setting PREEMPT or PREEMPTION_REQUIREMENTS to False does not stop this.
  versions: since 24.3.0
  category: eviction
  steps:
  - do: 'The job runs again by itself. To see how often it has started, and where:'
    run: condor_q {job} -af NumJobStarts LastRemoteHost
  - do: 'To see the preference, on that machine:'
    run: condor_config_val -v RANK
    admin: true

- value: 1019
  name: StartdPreemptingClaimUserPrio
  meaning: The job was evicted so that a user with better priority could have the slot.
  detail: PREEMPTION_REQUIREMENTS on the central manager allows this.
  versions: since 24.3.0
  category: eviction
  steps:
  - do: 'To compare priorities, where lower is better:'
    run: condor_userprio
  - do: 'To see the policy, on the central manager:'
    run: condor_config_val -v PREEMPTION_REQUIREMENTS
    admin: true

- value: 1020
  name: VMError
  meaning: The execution point could not manage the job's virtual machine.
  versions: since 25.4.0
  steps:
  - do: 'Recent versions record why the run ended:'
    run: condor_q {job} -af VacateReason VacateReasonCode
  - do: 'On the execution point, read the slot''s StarterLog:'
    run: tail -n 60 "$(condor_config_val LOG)"/StarterLog.slot*
    admin: true

- value: 1021
  name: ContainerError
  meaning: The run ended because the container runtime failed.
  versions: since 25.4.0
  category: container
  steps:
  - do: 'Recent versions record why the run ended:'
    run: condor_q {job} -af VacateReason VacateReasonCode
  - do: 'On the execution point, read the slot''s StarterLog:'
    run: tail -n 60 "$(condor_config_val LOG)"/StarterLog.slot*
    admin: true

- value: 1022
  name: ScheddVacate
  meaning: The schedd took the job off its machine, as it does for condor_vacate_job.
  versions: since 25.4.0
  steps:
  - do: 'Recent versions record why the run ended:'
    run: condor_q {job} -af VacateReason VacateReasonCode
  - do: 'To read the schedd''s account of the job, on the access point:'
    run: grep -Fw {job} "$(condor_config_val LOG)/SchedLog" | tail -n 40

- value: 1023
  name: JobRemoved
  meaning: The run ended because the job was removed from the queue.
  versions: since 25.4.0
  steps:
  - do: 'To see who or what removed it:'
    run: condor_history {job} -limit 1 -af RemoveReason LastHoldReason

- value: 1024
  name: ScratchDirError
  meaning: The execution point could not create or prepare the job's scratch directory.
  detail: It has nothing to do with raw wait status 1024, which means exit code 4.
  versions: since 25.4.0
  steps:
  - do: 'To see where the job last ran:'
    run: condor_q {job} -af LastRemoteHost NumJobStarts
  - do: 'On that machine, check the space in the execute directory:'
    run: df -h "$(condor_config_val EXECUTE)"
    admin: true

- value: 1025
  name: SuccessfulCheckpoint
  meaning: The job saved a checkpoint and went back to idle, to carry on from there.
  detail: This is not a failure.
  versions: since 25.5.1
  steps:
  - do: 'The job runs again by itself. To see how often it has started, and where:'
    run: condor_q {job} -af NumJobStarts LastRemoteHost

- value: 1026
  name: ActivationRefusedBadRequest
  meaning: The machine refused to start the job because something in the job's ClassAd is missing or malformed.
  versions: since 25.6.1
  category: claim
  steps:
  - do: 'Recent versions record why the run ended:'
    run: condor_q {job} -af VacateReason VacateReasonCode
  - do: 'On the execution point, read the StartLog around that time:'
    run: tail -n 200 "$(condor_config_val LOG)/StartLog"
    admin: true

- value: 1027
  name: ActivationRefusedNoMatch
  meaning: The machine refused to start the job because the job and the slot no longer match.
  versions: since 25.6.1
  category: claim
  steps:
  - do: 'To see what the job is waiting for:'
    run: condor_q {job} -better-analyze
  - do: 'On the execution point, read the StartLog around that time:'
    run: tail -n 200 "$(condor_config_val LOG)/StartLog"
    admin: true

- value: 1028
  name: ActivationRefusedStillCleaning
  meaning: The machine refused to start the job because it was still cleaning up after the one before.
  versions: since 25.6.1
  category: claim
  steps:
  - do: 'The job runs again by itself. To see how often it has started, and where:'
    run: condor_q {job} -af NumJobStarts LastRemoteHost

- value: 1029
  name: ActivationRefusedWorklifeExpired
  meaning: The machine refused to start the job because the claim was older than CLAIM_WORKLIFE.
  detail: This is routine. The job is matched again.
  versions: since 25.6.1
  category: claim
  steps:
  - do: 'The job runs again by itself. To see how often it has started, and where:'
    run: condor_q {job} -af NumJobStarts LastRemoteHost

- value: 1030
  name: ActivationRefusedPreempted
  meaning: The machine refused to start the job because the claim had been preempted.
  versions: since 25.6.1
  category: claim
  steps:
  - do: 'The job runs again by itself. To see how often it has started, and where:'
    run: condor_q {job} -af NumJobStarts LastRemoteHost

- value: 1031
  name: ActivationRefusedBroken
  meaning: The machine refused to start the job because the slot is marked as broken.
  versions: since 25.6.1
  category: claim
  steps:
  - do: 'Recent versions record why the run ended:'
    run: condor_q {job} -af VacateReason VacateReasonCode
  - do: 'On the execution point, read the StartLog around that time:'
    run: tail -n 200 "$(condor_config_val LOG)/StartLog"
    admin: true

- value: 1032
  name: ActivationRefusedNotIdle
  meaning: The machine refused to start the job because the slot was already busy.
  versions: since 25.6.1
  category: claim
  steps:
  - do: 'The job runs again by itself. To see how often it has started, and where:'
    run: condor_q {job} -af NumJobStarts LastRemoteHost

- value: 1033
  name: ActivationRefusedUnclaimed
  meaning: The machine refused to start the job because the slot was no longer claimed.
  detail: Before 25.8.2 this often followed a hold by WANT_HOLD, of which the access point had not heard.
  versions: since 25.6.1
  category: claim
  steps:
  - do: 'The job runs again by itself. To see how often it has started, and where:'
    run: condor_q {job} -af NumJobStarts LastRemoteHost

- value: 1034
  name: ActivationRefusedClaimNotFound
  meaning: The machine refused to start the job because it did not recognise the claim.
  versions: since 25.6.1
  category: claim
  steps:
  - do: 'The job runs again by itself. To see how often it has started, and where:'
    run: condor_q {job} -af NumJobStarts LastRemoteHost
  - do: 'On the execution point, read the StartLog around that time:'
    run: tail -n 200 "$(condor_config_val LOG)/StartLog"
    admin: true

- value: 1035
  name: ActivationRefusedOldClaim
  meaning: The machine refused to start the job because the claim had been used up.
  detail: The number is reserved for later use.
  versions: since 25.6.1
  category: claim
  steps:
  - do: 'The job runs again by itself. To see how often it has started, and where:'
    run: condor_q {job} -af NumJobStarts LastRemoteHost

- value: 1036
  name: ActivationRefusedUnhealthy
  meaning: The machine refused to start the job because the slot is not healthy.
  detail: The number is reserved for later use.
  versions: since 25.6.1
  category: claim
  steps:
  - do: 'On the execution point, read the StartLog around that time:'
    run: tail -n 200 "$(condor_config_val LOG)/StartLog"
    admin: true

- value: 1037
  name: StartdRehoming
  meaning: The run ended because the machine was being handed to another schedd.
  versions: since 25.10.1
  category: eviction
  steps:
  - do: 'The job runs again by itself. To see how often it has started, and where:'
    run: condor_q {job} -af NumJobStarts LastRemoteHost
