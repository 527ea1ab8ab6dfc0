# The ordinary lines of a job's life. Causes are in the files that follow; where two causes of one
# rank fit equally well, the one in the earlier file wins.
messages:
- fact: submitted
  match:
  - ^Job submitted from host
  - ^MyType = SubmitEvent
  label: Submitted
  example: 'Job submitted from host: <192.0.2.1:9618>'
- fact: started
  match:
  - '^Job executing on host: {address}'
  - ^MyType = ExecuteEvent
  - ^EventTypeNumber = 1$
  phase: start
  label: Started
  context: true
  example: 'Job executing on host: <192.0.2.7:9618?alias=ep.example.org>'
- fact: input-transfer-began
  match: ^Started transferring input files
  phase: start
  label: Input transfer began
  example: Started transferring input files
- fact: released
  match:
  - ^Job was released
  - ^MyType = JobReleaseEvent
  - Job {job} released from hold
  phase: start
  label: Released
  example: Job was released.
- fact: shadow-spawned
  match:
  - Started shadow for job {job} on {slot} <{address}>{...}(shadow pid = {shadow_pid:int})
  - Started shadow for job {job} on {"|}<{address}>{...}(shadow pid = {shadow_pid:int})
  - Started shadow for job {job} on {slot}
  - Shadow pid {shadow_pid:int} switching to job {job}
  also: started
  log: SchedLog
  phase: start
  label: Shadow started
  context: true
  example: Started shadow for job 12.0 on slot1@ep.example.org <192.0.2.7:9618> for alice, (shadow pid = 41)
- fact: shadow-initialising
  match: Initializing a {_} shadow for job {job}
  log: ShadowLog
  phase: start
  example: Initializing a VANILLA shadow for job 12.0
- fact: claim-activated
  match:
  - Request to run on {slot} <{address}> was ACCEPTED
  - Request to run on {address}{...} was ACCEPTED
  also: started
  log: ShadowLog
  phase: start
  label: Slot accepted the job
  context: true
  example: Request to run on slot1_1@ep.example.org <192.0.2.7:9618> was ACCEPTED
- fact: slot-reused
  match:
  - Got activate_claim request from shadow
  - ^Request accepted.
  - '** condor_starter (CONDOR_STARTER) STARTING UP'
  example: Got activate_claim request from shadow (192.0.2.1)
- fact: slot-has-job
  match: Remote job ID is {job}
  also: started
  log: StartLog
  phase: start
  label: Slot took the job
  example: Remote job ID is 12.0
- fact: starter-began
  match: ^Submitting machine is "
  log: StarterLog
  phase: start
  example: Submitting machine is "ap.example.org"
- fact: starter-has-job
  match:
  - 'Starting a {_} universe job with ID: {job}'
  - Job {job} set to execute immediately
  log: StarterLog
  example: 'Starting a VANILLA universe job with ID: 12.0'
- fact: process-started
  match: Create_Process succeeded, pid=
  also: started
  log: StarterLog
  phase: start
  label: Program started
  example: Create_Process succeeded, pid=6968
- fact: where-it-ran
  match:
  - '^SlotName: {slot}'
  - ^SlotName = {slot}
  - ^RemoteHost = {slot}
  - ^LastRemoteHost = {slot}
  - ^ExecuteHost = {address}
  - Error from {starter on |}{slot}:{ |}
  - at execution point {slot}
  - '{Trying to|Can not} reconnect to {slot}'
  context: true
  generic: true
  example: 'SlotName: slot1_1@ep.example.org'
- fact: owner
  match:
  - ^Owner = {owner}
  - ^Started shadow for job {...}> for {owner}, (shadow pid
  - ^match ({...}> for {owner}) switching to job {job}
  context: true
  generic: true
  example: Owner = "alice"
- fact: error-file
  match:
  - ^Err = {error_file:text}
  - ^error = {error_file:text}
  context: true
  generic: true
  example: Err = "job.err"

# Sizes. A line with a `figure` is not searched for words such as "memory".
- fact: memory-table
  match:
  - '^Memory (MB) : {memory_used:number} {memory_request:number} {memory_limit:number}'
  - '^Memory (MB) : {memory_request:number} {memory_limit:number}$'
  - '^Memory (MB) :'
  also: figure
  context: true
  example: 'Memory (MB) : 400 128 128'
- fact: disk-table
  match:
  - '^Disk (KB) : {disk_used:number} {disk_request:number} {disk_limit:number}'
  - '^Disk (KB) : {disk_request:number} {disk_limit:number}$'
  - '^Disk (KB) :'
  also: figure
  context: true
  example: 'Disk (KB) : 40 1024 2048'
- fact: memory-usage
  match:
  - ^{memory_used:int} - MemoryUsage of job
  - ^MemoryUsage = {memory_used:int}$
  also: figure
  context: true
  example: 400 - MemoryUsage of job (MB)
- fact: memory-request
  match:
  - ^RequestMemory = {memory_request:int}$
  - ^request_memory = {memory_request:text}
  context: true
  example: request_memory = 2 GB
- fact: disk-usage
  match: ^DiskUsage = {disk_used:int}$
  context: true
  example: DiskUsage = 25000
- fact: disk-request
  match:
  - ^RequestDisk = {disk_request:int}$
  - ^request_disk = {disk_request:text}
  context: true
  example: request_disk = 1GB
- fact: slot-memory
  match:
  - ^MemoryProvisioned = {memory_limit:int}$
  - ^Memory ={ |}{memory_limit:int}$
  also: figure
  context: true
  generic: true
  example: MemoryProvisioned = 2048
- fact: other-figure
  match:
  - ^Image size of job updated
  - '{ResidentSetSize|ProportionalSetSize} of job (KB)'
  - ^{Disk|Cpus|GPUs} = {_:int}$
  - '^{TimeExecute|TimeSlotBusy} (s) :'
  - '^Partitionable Resources :'
  also: figure
  generic: true
  example: 'Image size of job updated: 2304'
- fact: submit-file
  match:
  - ^executable = {executable}$
  - ^Cmd = {executable:text}
  context: true
  generic: true
  example: executable = run.sh

# How a run ended
- fact: job-exited
  match:
  - 'Job {job} terminated: exited with status {job_exit:int}'
  - Normal termination (return value {job_exit:int})
  - Normal termination (return val {job_exit:int})
  - Process exited, pid={_:int}, status={job_exit:int}
  - of its own accord at {_} with exit-code {job_exit:int}
  - '{exited|Exited} normally with status {job_exit:int}'
  - ^ExitCode = {job_exit:int}
  - ^ReturnValue = {job_exit:int}
  also: ended
  phase: end
  label: Program exited
  example: (1) Normal termination (return value 2)
  near_miss: Shadow pid 41 for job 12.0 exited with status 100
- fact: job-signalled
  match:
  - 'Job {job} terminated: killed by signal {signal:int}'
  - Abnormal termination (signal {signal:int})
  - Process exited, pid={_:int}, signal={signal:int}
  - of its own accord at {_} with signal {signal:int}
  - exited abnormally with signal {signal:int}
  - ^was killed by signal {signal:int}
  - ^ExitSignal = {signal:int}
  - ^TerminatedBySignal = {signal:int}
  also: ended
  phase: end
  label: Program killed by a signal
  example: (0) Abnormal termination (signal 11)
- fact: terminated
  match:
  - ^Job terminated.
  - ^MyType = JobTerminatedEvent
  - ^EventTypeNumber = 5$
  phase: end
  label: Terminated
  example: Job terminated.
- fact: exited-normally
  match: ^TerminatedNormally = true
  example: TerminatedNormally = true
- fact: shadow-exited
  match:
  - '{Shadow|Local starter|Starter} pid {shadow_pid:int} for job {job} exited with status {shadow_exit:int}'
  - Shadow pid {shadow_pid:int} for job {job} reports job exit reason {shadow_exit:int}
  - Shadow pid {shadow_pid:int} exited with status {shadow_exit:int}
  log: SchedLog
  phase: end
  label: Shadow ended
  example: Shadow pid 41 for job 12.0 exited with status 115
- fact: shadow-exited
  match:
  - (condor_SHADOW) pid {shadow_pid:int} EXITING WITH STATUS {shadow_exit:int}
  - (condor_SHADOW) EXITING WITH STATUS {shadow_exit:int}
  - Reporting job exit reason {shadow_exit:int}
  - Shadow Exiting({shadow_exit:int})
  log: ShadowLog
  phase: end
  label: Shadow ended
  example: '**** condor_shadow (condor_SHADOW) pid 41 EXITING WITH STATUS 107'
- fact: shadow-reaped
  match: DedicatedScheduler::reaper pid {shadow_pid:int} has status {wait_status:int}
  also: shadow-exited
  set: {exit_of: shadow_exit}
  log: SchedLog
  example: In DedicatedScheduler::reaper pid 41 has status 1024
- fact: raw-status
  match:
  - exited with status {wait_status:int}, invoking reaper
  - my_pclose() failed with status {wait_status:int}
  example: 'DaemonCore: pid 41 exited with status 25600, invoking reaper 2 <reaper>'
- fact: starter-exited
  match:
  - Starter pid {starter_pid:int} exited with status {starter_exit:int}
  - (condor_STARTER){...} EXITING WITH STATUS {starter_exit:int}
  label: Starter ended
  example: Starter pid 23788 exited with status 0
- fact: held
  match:
  - Job {job} going into Hold state (code {reason_code:int},{reason_subcode:int}):{reason:text}
  - Job {job} going into Hold state
  - Job {job} put on hold:{reason:text}
  - Putting job {job} on hold
  - Job was held
  - Job is held
  - Hold reason:{reason:text}
  - is being put on hold
  - ^HoldReason = {reason:text}
  - ^LastHoldReason = {reason:text}
  - ^MyType = JobHeldEvent
  - ^EventTypeNumber = 12$
  also: stopping
  phase: end
  label: Held
  example: 'Job 12.0 going into Hold state (code 3,0): too slow'
- fact: held
  match: ^JobStatus = 5$
  set: {job_status: 5}
  example: JobStatus = 5
- fact: reason-code
  match:
  - Code {reason_code:int} Subcode {reason_subcode:int}
  - ^HoldReasonCode = {reason_code:int}
  - ^LastHoldReasonCode = {reason_code:int}
  - ^VacateReasonCode = {reason_code:int}
  - ^ReasonCode = {reason_code:int}
  - was REFUSED{...}code={reason_code:int}
  example: Code 13 Subcode 2
- fact: reason-subcode
  match:
  - ^HoldReasonSubCode = {reason_subcode:int}
  - ^LastHoldReasonSubCode = {reason_subcode:int}
  - ^VacateReasonSubCode = {reason_subcode:int}
  - ^ReasonSubCode = {reason_subcode:int}
  example: HoldReasonSubCode = 2
- fact: removed
  match:
  - Job was aborted
  - Job {job} aborted:{reason:text}
  - Job {job} is being removed:{reason:text}
  - ^Removing job {job}
  - ^RemoveReason = {reason:text}
  - ^MyType = JobAbortedEvent
  - ^EventTypeNumber = 9$
  - ^JobStatus = 3$
  also: stopping
  phase: end
  label: Removed
  example: Job was aborted.
- fact: evicted
  match:
  - Job was evicted
  - 'Event: ULOG_JOB_EVICTED for'
  - Job {job} is being evicted from {slot}
  - Job {job} is being evicted
  - ^MyType = JobEvictedEvent
  - ^EventTypeNumber = 4$
  also: [stopping, evicted-or-busy]
  phase: end
  label: Run ended early
  example: Job 12.0 is being evicted from slot1@ep.example.org
- fact: suspended
  match:
  - Job was suspended
  - Suspending all jobs
  - ^MyType = JobSuspendedEvent
  - ^JobStatus = 7$
  label: Suspended
  example: Job was suspended.
- fact: resumed
  match:
  - Job was unsuspended
  - Continuing all jobs
  - ^MyType = JobUnsuspendedEvent
  label: Resumed
  example: Job was unsuspended.
- fact: soft-kill
  match: ShutdownGraceful all jobs
  also: [stopping, told-to-stop, evicted-or-busy]
  log: StarterLog
  label: Asked to stop
  example: ShutdownGraceful all jobs.
- fact: told-to-stop
  match:
  - ShutdownFast all jobs
  - ^{Hold|Remove} all jobs
  log: StarterLog
  example: ShutdownFast all jobs.
- fact: vacate-time-over
  match: max vacate time expired
  also: stopping
  log: StartLog
  label: Killed hard
  example: max vacate time expired. Escalating to a fast shutdown of the job.
- fact: idle
  match: ^JobStatus = 1$
  example: JobStatus = 1
- fact: running
  match: ^JobStatus = 2$
  example: JobStatus = 2
- fact: completed
  match: ^JobStatus = 4$
  example: JobStatus = 4
- fact: job-starts
  match: ^NumJobStarts = {starts:int}
  example: NumJobStarts = 12
- fact: shadow-starts
  match: ^NumShadowStarts = {shadow_starts:int}
  example: NumShadowStarts = 12

# Lines that only say which log this is
- fact: routine
  match:
  - ^{Negotiating for owner|Finished negotiating for|Rebuilt prioritized runnable|Starting add_shadow_birthdate|Activity on stashed|TransferQueueManager |Sent ad to |Number of Active Workers|Checking consistency|Completed RELEASE_CLAIM|Sent RELEASE_CLAIM|Reloading job factories}
  - job factories, {_:int} were paused, 0 failed
  log: SchedLog
  example: 'Negotiating for owner: alice@example.org'
- fact: routine
  match: ^{Changing state|Changing activity|State change:|CronJob|Allocating auto shares}
  log: StartLog
  example: 'Changing activity: Idle -> Busy'
- fact: routine
  match: '^{Communicating with shadow|About to exec|IWD: |Output file: |Error file: |Renice expr|Running job as user|Done setting resource limits|Chirp config summary|i/o error result is}'
  log: StarterLog
  example: Running job as user alice
- fact: routine
  match: ^{Started DaemonCore process|Master restart|Daemons::StartAllDaemons|Setting ready state|Sent SIGTERM to|Sent SIGQUIT to}
  log: MasterLog
  example: Started DaemonCore process "/usr/sbin/condor_schedd", pid and pgroup = 41
- fact: routine
  match:
  - '{Started|Finished} Negotiation Cycle'
  - ^{Negotiating with |Successfully matched with|Phase 1:|Phase 4.1:|Got NO_MORE_JOBS}
  log: NegotiatorLog
  example: ---------- Started Negotiation Cycle ----------
- fact: routine
  match:
  - ^{Got QUERY_|Query info:|QueryWorker:|Got INVALIDATE_|(Invalidated }
  - '{Inserting **|Updating ...} "<'
  log: CollectorLog
  example: Got QUERY_STARTD_ADS
- fact: routine
  match:
  - '^{Submitting HTCondor Node|Submitting Condor Node|Submitting node |Event: ULOG_|Currently monitoring|Number of idle job procs|Done Pre Queued|DAGMan Runtime Statistics|Dag contains|Parsing 1 dagfiles}'
  - ^Of {_:int} nodes total
  - job proc(s) currently held
  - '^DAGMAN_{_} setting:'
  log: dagman.out
  example: 'Of 2 nodes total:'
- fact: routine
  match:
  - 'Daemon Log is logging:'
  - ^{Finished transferring|Started transferring output|Entered queue to transfer}
  - job(s) submitted to cluster
  - '$CondorVersion:'
  example: 'Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS'
- fact: shadow-killed
  match:
  - Shadow pid {...}exited with status 102$
  - (condor_SHADOW){...} EXITING WITH STATUS 102$
  also: stopping
  example: Shadow pid 41 for job 12.0 exited with status 102
- fact: routine
  match:
  - '^{Not entering transfer queue because|Aborting OsProc::StartJob|Extra Info: the condor_|ERROR: job report not found|Scheduling another attempt to reconnect|Warning: failed to get attribute DAGNodeName|Got SIGTERM, but|Ignoring old shadow|Killed starter (fast)}'
  - while in Preempting state, ignoring
  - 'no longer {needed, deleting|alive; this DAGMan should continue}'
  - '^Running: {_}condor_rm -const'
  example: Not entering transfer queue because sandbox (22) is too small (<= 104857600).
