# Lines from the master, schedd, startd and central manager that look alarming and are not.
causes:
- id: harmless-job-already-gone
  category: success
  rank: harmless
  speaker: schedd
  source: src/condor_schedd.V6/schedd.cpp
  summary: 'Nothing is wrong: the schedd came to do something for a job or cluster that had already left the queue or changed state.'
  explanation: No job is lost by it. condor_history shows how that one ended.
  messages:
  - match:
    - 'WARNING: JobMaterializeTimerCallback could not find cluster'
    - 'WARNING: DeferredClusterCleanupTimerCallback could not find'
    - 'ERROR: ClusterCleanup() could not find ad for cluster ID'
    says: A late-materialization cluster was removed or finished before its timer ran, so it is just dropped from the list.
    source: src/condor_schedd.V6/qmgmt.cpp
    example:
    - '01/04/27 10:00:00 WARNING: JobMaterializeTimerCallback could not find cluster ad for cluster 12'
    - '01/04/27 10:00:00 WARNING: DeferredClusterCleanupTimerCallback could not find cluster ad for cluster 12'
    - '01/04/27 10:00:00 ERROR: ClusterCleanup() could not find ad for cluster ID 12'
  - match:
    - tried to abort {job}; not found
    - Job {job} is not in the queue, cannot perform action
    - Job {job} not in queue. Can't release
    - Job {job} is already on hold
    - Scheduler::InitializeUserLog got null job ad, probably job
    - 'Warning: Job {job} is marked dirty, but could not find in the job'
    - Job ({job}) for reaped shadow has already been removed
    - Job {job} missing from queue?
    - Unable to write evict event to job log for job ({job}) -- perhaps
    - 'WARNING: job {job} no longer in job queue, cannot reconnect'
    - 'WARNING: {...} no longer in job queue for {job}'
    - Scheduler::StartJob() failed to GetJobAd(), not starting job
    generic: true
    says: Two actions on one job crossed, such as a removal and its own exit, or a second hold. The later one has nothing to do.
    source:
    - src/condor_schedd.V6/schedd.cpp
    - src/condor_schedd.V6/qmgmt.cpp
    - src/condor_schedd.V6/dedicated_scheduler.cpp
    - 24.0:src/condor_schedd.V6/schedd.cpp
    example:
    - 01/04/27 10:00:00 tried to abort 12.0; not found.
    - 01/04/27 10:00:00 Job 12.0 is not in the queue, cannot perform action remove
    - 01/04/27 10:00:00 Job 12.0 not in queue. Can't release.
    - 01/04/27 10:00:00 Job 12.0 is already on hold
    - 01/04/27 10:00:00 Scheduler::InitializeUserLog got null job ad, probably job already removed?
    - '01/04/27 10:00:00 Warning: Job 12.0 is marked dirty, but could not find in the job queue. Skipping'
    - 01/04/27 10:00:00 Job (12.0) for reaped shadow has already been removed.
    - 01/04/27 10:00:00 Job 12.0 missing from queue?
    - 01/04/27 10:00:00 Unable to write evict event to job log for job (12.0) -- perhaps it was already removed
    - '01/04/27 10:00:00 WARNING: job 12.0 no longer in job queue, cannot reconnect'
    - '01/04/27 10:00:00 WARNING: User no longer in job queue for 12.0'
    - 01/04/27 10:00:00 Scheduler::StartJob() failed to GetJobAd(), not starting job.
  - match:
    - match for job {job} was deleted - not forking a shadow
    - Null parameter --- match not deleted
    - Null parameter to DelMrec() -- match not deleted
    says: The slot was given up while the job waited for its shadow. The job stays idle and is matched again.
    source:
    - src/condor_schedd.V6/schedd.cpp
    - src/condor_schedd.V6/dedicated_scheduler.cpp
    example:
    - 01/04/27 10:00:00 match for job 12.0 was deleted - not forking a shadow
    - 01/04/27 10:00:00 Null parameter --- match not deleted
    - 01/04/27 10:00:00 Null parameter to DelMrec() -- match not deleted
  - match:
    - Failed to finish switching shadow {_:int} to new job {job}
    - Failed to get ok when switching shadow {_:int} to a new job
    - recycleShadow() called with unknown shadow pid
    - recycleShadow() failed to receive job exit reason from shadow
    says: A shadow that was to be reused for another job exited first. A new one is started.
    example:
    - 01/04/27 10:00:00 Failed to finish switching shadow 41 to new job 12.0
    - 01/04/27 10:00:00 Failed to get ok when switching shadow 4100 to a new job.
    - 01/04/27 10:00:00 recycleShadow() called with unknown shadow pid 4100
    - 01/04/27 10:00:00 recycleShadow() failed to receive job exit reason from shadow
  - match:
    - Can't find owner "{user}" in Owners array
    - Can't find Submitter {user} in Submitters table
    - Can't find owner {user} in Owners array
    generic: true
    says: The negotiator worked from an old ad of a submitter who has no jobs here any more.
    source:
    - src/condor_schedd.V6/schedd.cpp
    - 24.0:src/condor_schedd.V6/schedd.cpp
    example:
    - 01/04/27 10:00:00 Can't find owner "alice" in Owners array!
    - 01/04/27 10:00:00 Can't find Submitter alice in Submitters table
    - 01/04/27 10:00:00 Can't find owner alice in Owners array!
  - match: Received startd keepalive for unknown claimid
    says: A startd asked after a claim that the schedd has dropped, as after a restart, and is told to release it.
    example: 01/04/27 10:00:00 Received startd keepalive for unknown claimid <192.0.2.7:9618>#1798907884#1#...
  - match:
    - attempt to add pre-existing match "{...}" ignored
    - "DedicatedScheduler: negotiator sent match for {slot}, but we've already"
    - 'DedicatedScheduler: negotiator sent match for {slot} with claim'
    - OCU {_:int} already has a match record ({...}), ignoring new match record
    says: The negotiator offered a slot that the schedd already holds, because its ad was old.
    source:
    - src/condor_schedd.V6/schedd.cpp
    - src/condor_schedd.V6/dedicated_scheduler.cpp
    - V9_0-branch:src/condor_schedd.V6/dedicated_scheduler.cpp
    example:
    - 01/04/27 10:00:00 attempt to add pre-existing match "<192.0.2.7:9618>#1798907884#1#..." ignored
    - "01/04/27 10:00:00 DedicatedScheduler: negotiator sent match for slot1@ep.example.org, but we've already got it, ignoring"
    - '01/04/27 10:00:00 DedicatedScheduler: negotiator sent match for slot1@ep.example.org with claim <192.0.2.7:9618>#1798907884#1#... already in use, ignoring'
    - "01/04/27 10:00:00 DedicatedScheduler: negotiator sent match for slot1@ep.example.org, but we've already got it, deleting old one"
    - 01/04/27 10:00:00 OCU 5 already has a match record (slot1@ep.example.org), ignoring new match record slot1@ep.example.org
  - match: Execute sub-directory ({...}) missing in
    generic: true
    says: The scheduler universe job's small directory was already gone when the schedd came to remove it.
    example: 01/04/27 10:00:00 Execute sub-directory (dir_12_0) missing in /var/lib/condor/spool/local_univ_execute.

- id: harmless-client-left
  category: success
  rank: harmless
  confidence: possible
  speaker: schedd
  source: src/condor_schedd.V6/schedd.cpp
  summary: 'By itself this is harmless: a tool or daemon hung up before its request was read or answered.'
  explanation: It was interrupted, or it timed out. If users see commands fail at that time, the daemon is too busy or the network is at fault.
  messages:
  - match:
    - Error sending query result to client, aborting
    - Error sending end-of-query to client, aborting
    - Error sending query result to client -- aborting
    - Error sending EndOfResponse (0) to client
    - Error sending Summary ad to client
    - Failed to send error ad for job ads query
    - Failed to send done message to job query
    - 'Failed to receive query on TCP: aborting'
    - 'Failed to receive query for QUERY_USERREC_ADS: aborting'
    - Error flushing CEDAR socket
    - Error sending query response
    - Failed to send error ad for remote history query
    says: A query such as condor_q or condor_status was cut off, as by Ctrl-C, a pipe into head, or QUERY_TIMEOUT.
    speaker: daemon
    source:
    - src/condor_schedd.V6/schedd.cpp
    - src/condor_collector.V6/collector.cpp
    - 24.0:src/condor_collector.V6/collector.cpp
    - src/condor_utils/history_queue.cpp
    example:
    - 01/04/27 10:00:00 Error sending query result to client, aborting.
    - 01/04/27 10:00:00 Error sending end-of-query to client, aborting.
    - 01/04/27 10:00:00 Error sending query result to client -- aborting
    - 01/04/27 10:00:00 Error sending EndOfResponse (0) to client
    - 01/04/27 10:00:00 Error sending Summary ad to client
    - 01/04/27 10:00:00 Failed to send error ad for job ads query
    - 01/04/27 10:00:00 Failed to send done message to job query.
    - '01/04/27 10:00:00 Failed to receive query on TCP: aborting'
    - '01/04/27 10:00:00 Failed to receive query for QUERY_USERREC_ADS: aborting'
    - 01/04/27 10:00:00 Error flushing CEDAR socket
    - 01/04/27 10:00:00 Error sending query response
    - 01/04/27 10:00:00 Failed to send error ad for remote history query
  - match:
    - "actOnJobs: couldn't send results to client: aborting"
    - 'actOnJobs: client not responding: aborting'
    - Can't read command ad from tool
    generic: true
    says: A condor_rm, condor_hold or condor_release went away before it confirmed, so nothing was changed. Run it again.
    example:
    - "01/04/27 10:00:00 actOnJobs: couldn't send results to client: aborting"
    - '01/04/27 10:00:00 actOnJobs: client not responding: aborting'
    - 01/04/27 10:00:00 Can't read command ad from tool
  - match:
    - Negotiator Socket activated, but could not read command (Negotiator
    - Socket activated, but could not read command
    - (Negotiator probably invalidated cached socket)
    says: The negotiator closed a connection that it had kept between cycles, and will open a new one.
    source:
    - src/condor_schedd.V6/schedd.cpp
    - 24.0:src/condor_schedd.V6/schedd.cpp
    example:
    - 01/04/27 10:00:00 Negotiator Socket activated, but could not read command (Negotiator probably invalidated cached socket)
    - 01/04/27 10:00:00 Socket activated, but could not read command
    - 01/04/27 10:00:00 (Negotiator probably invalidated cached socket)
  - match:
    - 'TransferQueueManager: failed to receive transfer request from'
    - 'TransferQueueRequest: failed to send GoAhead to'
    - Failed to parse I/O report from file transfer worker
    says: A shadow left the file transfer queue, because its job was removed or evicted while it waited.
    source: src/condor_schedd.V6/transfer_queue.cpp
    example:
    - '01/04/27 10:00:00 TransferQueueManager: failed to receive transfer request from <192.0.2.9:9618>.'
    - '01/04/27 10:00:00 TransferQueueRequest: failed to send GoAhead to example'
    - '01/04/27 10:00:00 Failed to parse I/O report from file transfer worker <192.0.2.9:9618>: example.'
  - match:
    - Failed to receive end of message for RESCHEDULE
    - Failed to read ChildAlive packet (1)
    - Failed to read ChildAlive packet (2)
    - Failed to read ChildAlive packet (3)
    - 'Failed to receive ready command ({_:int}) on TCP: aborting'
    - Can't read command payload for
    - Can't read end_of_message for
    - Failed to send reply message to ready query
    generic: true
    says: A short command, such as a reschedule, a reconfig or a keep-alive, arrived incomplete and was dropped.
    speaker: daemon
    source:
    - src/condor_schedd.V6/schedd.cpp
    - src/condor_daemon_core.V6/daemon_keep_alive.cpp
    - src/condor_master.V6/master.cpp
    - src/condor_master.V6/masterDaemon.cpp
    example:
    - 01/04/27 10:00:00 Failed to receive end of message for RESCHEDULE.
    - 01/04/27 10:00:00 Failed to read ChildAlive packet (1)
    - 01/04/27 10:00:00 Failed to read ChildAlive packet (2)
    - 01/04/27 10:00:00 Failed to read ChildAlive packet (3)
    - '01/04/27 10:00:00 Failed to receive ready command (5) on TCP: aborting'
    - 01/04/27 10:00:00 Can't read command payload for REQUEST_CLAIM
    - 01/04/27 10:00:00 Can't read end_of_message for REQUEST_CLAIM
    - 01/04/27 10:00:00 Failed to send reply message to ready query.
  - match:
    - 'command_drain_jobs: failed to read classad from'
    - 'command_drain_jobs: failed to read end of message from'
    - 'command_drain_jobs: failed to send response to'
    - 'command_cancel_drain_jobs: failed to read classad from'
    - 'command_cancel_drain_jobs: failed to read end of message from'
    - 'command_cancel_drain_jobs: failed to send response to'
    - Failed to send update machine ad reply
    says: A condor_drain or similar command was cut off. Check with condor_status whether it took effect.
    speaker: startd
    source: src/condor_startd.V6/command.cpp
    example:
    - '01/04/27 10:00:00 command_drain_jobs: failed to read classad from <192.0.2.9:9618>'
    - '01/04/27 10:00:00 command_drain_jobs: failed to read end of message from <192.0.2.9:9618>'
    - '01/04/27 10:00:00 command_drain_jobs: failed to send response to <192.0.2.9:9618>'
    - '01/04/27 10:00:00 command_cancel_drain_jobs: failed to read classad from <192.0.2.9:9618>'
    - '01/04/27 10:00:00 command_cancel_drain_jobs: failed to read end of message from <192.0.2.9:9618>'
    - '01/04/27 10:00:00 command_cancel_drain_jobs: failed to send response to <192.0.2.9:9618>'
    - 01/04/27 10:00:00 Failed to send update machine ad reply.
  - match:
    - Could not read accountant record name
    - Could not read submitter name
    - Could not read submitter name and priority factor
    - 'SET_CEILING_or_FLOOR: Could not read submitter name and ceiling/floor'
    - Could not read submitter name and priority
    - Could not read submitter name and accumulatedUsage
    - 'GET_PRIORITY: Could not read eom'
    - Could not send priority information
    - 'GET_PRIORITY_ROLLUP: Could not read eom'
    - Could not send resource list
    says: A condor_userprio was cut off, or is of a very different version.
    speaker: negotiator
    source: src/condor_negotiator.V6/matchmaker.cpp
    example:
    - 01/04/27 10:00:00 Could not read accountant record name
    - 01/04/27 10:00:00 Could not read submitter name
    - 01/04/27 10:00:00 Could not read submitter name and priority factor
    - '01/04/27 10:00:00 SET_CEILING_or_FLOOR: Could not read submitter name and ceiling/floor'
    - 01/04/27 10:00:00 Could not read submitter name and priority
    - 01/04/27 10:00:00 Could not read submitter name and accumulatedUsage
    - '01/04/27 10:00:00 GET_PRIORITY: Could not read eom'
    - 01/04/27 10:00:00 Could not send priority information
    - '01/04/27 10:00:00 GET_PRIORITY_ROLLUP: Could not read eom'
    - 01/04/27 10:00:00 Could not send resource list
  - match:
    - 'spoolJobFiles(): failed to read peer_version'
    - 'spoolJobFiles(): failed to read JobAdsArrayLen'
    - 'spoolJobFiles(): failed to read constraint string'
    - 'spoolJobFiles(): cannot recv job from client'
    - 'updateGSICred({_:int}): failed to read job id'
    - 'updateGSICred: failed to reply to client'
    - Failed to receive input ClassAd for GET_JOB_CONNECT_INFO
    - Failed to send response to GET_JOB_CONNECT_INFO
    - Failed to send error response to GET_JOB_CONNECT_INFO
    - Can't read command request ad from tool
    - Failed to send response for child daemon contact information
    - export_jobs_handler Failed to receive classad in the request
    - Error sending export-jobs result to client, aborting
    says: A client went away at the start or end of a request to the schedd, such as spooling or condor_ssh_to_job.
    example:
    - '01/04/27 10:00:00 spoolJobFiles(): failed to read peer_version'
    - '01/04/27 10:00:00 spoolJobFiles(): failed to read JobAdsArrayLen (5)'
    - '01/04/27 10:00:00 spoolJobFiles(): failed to read constraint string'
    - '01/04/27 10:00:00 spoolJobFiles(): cannot recv job from client'
    - '01/04/27 10:00:00 updateGSICred(5): failed to read job id'
    - '01/04/27 10:00:00 updateGSICred: failed to reply to client'
    - 01/04/27 10:00:00 Failed to receive input ClassAd for GET_JOB_CONNECT_INFO
    - 01/04/27 10:00:00 Failed to send response to GET_JOB_CONNECT_INFO
    - 01/04/27 10:00:00 Failed to send error response to GET_JOB_CONNECT_INFO
    - 01/04/27 10:00:00 Can't read command request ad from tool
    - 01/04/27 10:00:00 Failed to send response for child daemon contact information back to tool
    - 01/04/27 10:00:00 export_jobs_handler Failed to receive classad in the request
    - 01/04/27 10:00:00 Error sending export-jobs result to client, aborting.

- id: harmless-process-gone
  category: success
  rank: harmless
  speaker: daemon
  source: src/condor_daemon_core.V6/daemon_core.cpp
  summary: 'Nothing is wrong: a daemon came to signal or examine a process that had just exited.'
  messages:
  - match: '{(no longer exists)|(exited but not reaped)|which has exited but not yet been reaped|which has already exited (but not yet been reaped)}'
    generic: true
    says: The process ended by itself a moment before.
    example:
    - '01/04/27 10:00:00 Send_Signal: Warning: could not send signal 3 (SIGQUIT) to pid 41 (no longer exists)'
    - '01/04/27 10:00:00 Send_Signal: attempt to send signal 5 to process 4100, which has exited but not yet been reaped.'
    - '01/04/27 10:00:00 DaemonCore::Shutdown_Fast(): tried to kill pid 4100, which has already exited (but not yet been reaped).'
    - '01/04/27 10:00:00 DaemonCore::Shutdown_Graceful(): tried to kill pid 4100, which has already exited (but not yet been reaped).'
  - match:
    - ProcAPI::getProcInfo() Error opening {...}, errno
    - 'ProcAPI: Unexpected error on {...}, errno'
    - 'ProcAPI: Read error on {...}: errno'
    - 'ProcAPI: Unexpected short scan on {...}, ({...}) errno'
    - 'ProcAPI: After {_:int} attempts at reading {...}, found only garbage'
    - 'ProcAPI: fstat failed in /proc! (errno'
    - 'ProcAPI::getProcSetInfo(): Unspecified return status ({_:int}) from'
    - Warning, expected subfamily pid of {_:int} was not found in /proc
    - 'GroupTracker (pid = {_:int}): fopen error: Failed to open file'
    - 'CGroupTracker (pid = {_:int}): fopen error: Failed to open file'
    - process {_:int} (not in monitored family) has exited
    - no methods have determined process {_:int} to be in a monitored family
    says: HTCondor reads /proc every few seconds, and processes come and go meanwhile. At most one sample of usage is lost.
    source:
    - src/condor_procapi/procapi.cpp
    - src/condor_procapi/procapi_killfamily.cpp
    - src/condor_procd/group_tracker.linux.cpp
    - src/condor_procd/cgroup_tracker.linux.cpp
    - src/condor_procd/proc_family.cpp
    - src/condor_procd/proc_family_monitor.cpp
    example:
    - '01/04/27 10:00:00 ProcAPI::getProcInfo() Error opening /proc/41/stat, errno: 3.'
    - '01/04/27 10:00:00 ProcAPI: Unexpected error on /proc/41/smaps, errno: 3.'
    - '01/04/27 10:00:00 ProcAPI: Read error on /proc/41/stat: errno (3): No such process'
    - '01/04/27 10:00:00 ProcAPI: Unexpected short scan on /proc/41/stat, (41) errno: 3.'
    - '01/04/27 10:00:00 ProcAPI: After 5 attempts at reading /proc/41/stat, found only garbage! Aborting read.'
    - '01/04/27 10:00:00 ProcAPI: fstat failed in /proc! (errno=13)'
    - '01/04/27 10:00:00 ProcAPI::getProcSetInfo(): Unspecified return status (5) from a failed getProcInfo(4100)'
    - 01/04/27 10:00:00 Warning, expected subfamily pid of 4100 was not found in /proc, adding to set of assumed alived pids
    - "01/04/27 10:00:00 GroupTracker (pid = 41): fopen error: Failed to open file '/proc/41/status'. No such file or directory (2)"
    - "01/04/27 10:00:00 CGroupTracker (pid = 41): fopen error: Failed to open file '/proc/41/cgroup'. Error No such file or directory (2)"
    - 01/04/27 10:00:00 process 4100 (not in monitored family) has exited
    - 01/04/27 10:00:00 no methods have determined process 4100 to be in a monitored family
  - match: ProcAPI sanity failure on pid
    says: A process's usage came out negative, as when its id is reused or the clock is set. It is counted as 0.
    source: src/condor_procapi/procapi.cpp
    example:
    - 01/04/27 10:00:00 ProcAPI sanity failure on pid 4100, cpuusage = 4.0
    - 01/04/27 10:00:00 ProcAPI sanity failure on pid 4100, user_time = 5
    - 01/04/27 10:00:00 ProcAPI sanity failure on pid 4100, sys_time = 5
    - 01/04/27 10:00:00 ProcAPI sanity failure on pid 4100, age = 5
  - match:
    - 'unregister_subfamily failure: family with root {_:int} not found'
    - 'signal_process failure: family with root {_:int} not found'
    - 'signal_family error: family with root {_:int} not found'
    - 'get_family_usage failure: family with root {_:int} not found'
    - watcher {_:int} of family with root {_:int} has died; family removed
    - error unregistering pid {_:int} with the procd
    - 'ProcFamilyDirect: no family registered for pid'
    - 'ProcFamilyDirect: no family for pid'
    says: The job's processes were already gone, and forgotten by the procd.
    source:
    - src/condor_procd/proc_family_monitor.cpp
    - src/condor_daemon_core.V6/daemon_core.cpp
    - src/condor_utils/proc_family_direct.cpp
    example:
    - '01/04/27 10:00:00 unregister_subfamily failure: family with root 4100 not found'
    - '01/04/27 10:00:00 signal_process failure: family with root 4100 not found'
    - '01/04/27 10:00:00 signal_family error: family with root 4100 not found'
    - '01/04/27 10:00:00 get_family_usage failure: family with root 4100 not found'
    - 01/04/27 10:00:00 watcher 4100 of family with root 4100 has died; family removed
    - 01/04/27 10:00:00 error unregistering pid 4100 with the procd
    - '01/04/27 10:00:00 ProcFamilyDirect: no family registered for pid 4100'
    - '01/04/27 10:00:00 ProcFamilyDirect: no family for pid 4100'
  - match:
    - AllReaper unexpectedly called on pid {_:int}, status
    - DefaultReaper unexpectedly called on pid {_:int}, status
    - Received child alive command from unknown pid
    - 'Unexpected: HookClientMgr::reaper() called with pid {_:int} but no'
    - 'ERROR: Starter pid {_:int} is not associated with a Starter object'
    - No claim could be found for starter {_:int} sending update command
    says: A child exited or reported after the daemon had stopped tracking it, as after a restart.
    source:
    - src/condor_master.V6/masterDaemon.cpp
    - src/condor_daemon_core.V6/daemon_keep_alive.cpp
    - src/condor_daemon_core.V6/HookClientMgr.cpp
    - src/condor_startd.V6/startd_main.cpp
    - src/condor_startd.V6/Starter.cpp
    example:
    - 01/04/27 10:00:00 AllReaper unexpectedly called on pid 4100, status 5.
    - 01/04/27 10:00:00 DefaultReaper unexpectedly called on pid 4100, status 5.
    - 01/04/27 10:00:00 Received child alive command from unknown pid 4100
    - '01/04/27 10:00:00 Unexpected: HookClientMgr::reaper() called with pid 4100 but no HookClient found that matches.'
    - '01/04/27 10:00:00 ERROR: Starter pid 4100 is not associated with a Starter object or a Claim.'
    - 01/04/27 10:00:00 No claim could be found for starter 4100 sending update command 5
  - match: Daemon exiting before all child processes gone; killing
    says: The daemon is exiting, and takes a remaining child with it.
    source: src/condor_daemon_core.V6/daemon_core_main.cpp
    example: 01/04/27 10:00:00 Daemon exiting before all child processes gone; killing 4100
  - match:
    - Could not read job ClassAd update from starter, assuming final_update
    - Failed to vacate job (starter pid
    - vacateJob() ignored because starter is already doing final
    - vacateJob() called when operation already in progress (starter
    - holdJob() called when operation already in progress (starter
    says: The starter was already finishing. If it died instead, the next lines give its status.
    speaker: startd
    source:
    - src/condor_startd.V6/Starter.cpp
    - 24.0:src/condor_startd.V6/Starter.cpp
    example:
    - 01/04/27 10:00:00 Could not read job ClassAd update from starter, assuming final_update
    - 01/04/27 10:00:00 Failed to vacate job (starter pid 41). starter already exited
    - 01/04/27 10:00:00 vacateJob() ignored because starter is already doing final cleanup (starter pid 4100).
    - 01/04/27 10:00:00 vacateJob() called when operation already in progress (starter pid 4100).
    - 01/04/27 10:00:00 holdJob() called when operation already in progress (starter pid 4100).
  - match: 'Create_Thread: child failed because PID {_:int} is still in use by'
    says: The kernel reused a process id that the daemon had not finished with, so it just forks again.
    example: '01/04/27 10:00:00 Create_Thread: child failed because PID 5 is still in use by DaemonCore'

- id: harmless-slot-race
  category: success
  rank: harmless
  speaker: startd
  source: src/condor_startd.V6/Resource.cpp
  summary: 'This is harmless now and then: a command reached a slot that had just changed state.'
  explanation: It matters only if it repeats while jobs fail to start.
  messages:
  - match: Got {RELEASE_CLAIM|DEACTIVATE_CLAIM|DEACTIVATE_CLAIM_FORCIBLY|ALIVE|MATCH_INFO|REQUEST_CLAIM|VACATE_CLAIM|SUSPEND_CLAIM|CONTINUE_CLAIM} while in {_} state, ignoring
    says: The sender acted on what it knew a moment earlier, and the startd ignores it.
    example: 01/04/27 10:00:00 Got RELEASE_CLAIM while in Unclaimed state, ignoring.
  - match:
    - 'Warning: got matched twice for same ClaimId'
    - Got match while destination state set to {...}, ignoring
    - Not setting destination state to Matched since destination
    says: The negotiator matched the slot again from an old ad.
    source:
    - src/condor_startd.V6/claim.cpp
    - src/condor_startd.V6/command.cpp
    - src/condor_startd.V6/ResState.cpp
    example:
    - '01/04/27 10:00:00 Warning: got matched twice for same ClaimId. Canceling old match timer (5)'
    - 01/04/27 10:00:00 Got match while destination state set to Owner, ignoring
    - 01/04/27 10:00:00 Not setting destination state to Matched since destination already set to Owner
  - match:
    - Got keep alive with no current match object
    - Got keep alive with no current client object
    - 'Warning: starting ClaimLease timer before lease duration set'
    - 'Warning: starter exited while in unexpected state'
    says: A keep-alive or a starter's exit arrived for a claim that had already ended.
    source:
    - src/condor_startd.V6/Resource.cpp
    - src/condor_startd.V6/claim.cpp
    example:
    - 01/04/27 10:00:00 Got keep alive with no current match object.
    - 01/04/27 10:00:00 Got keep alive with no current client object.
    - '01/04/27 10:00:00 Warning: starting ClaimLease timer before lease duration set.'
    - '01/04/27 10:00:00 Warning: starter exited while in unexpected state Owner'
  - match:
    - Failed to open '{...}' for writing update ad
    - Failed to rename update ad from {...} to
    generic: true
    says: The startd refreshes a copy of the slot's ad in the job's directory, which was not made yet or is being removed.
    example:
    - "01/04/27 10:00:00 Failed to open '/var/lib/condor/execute/dir_41/.update.ad.tmp' for writing update ad: No such file or directory (2)."
    - 01/04/27 10:00:00 Failed to rename update ad from .update.ad.tmp to .update.ad
  - match: Unable to unset monitors in claim destructor
    says: A dynamic slot was deleted before its claim, so there was nothing left to reset.
    source: 24.0:src/condor_startd.V6/claim.cpp
    example: 01/04/27 10:00:00 Unable to unset monitors in claim destructor. The StartOfJob* attributes will be stale. (5, 5)
  - match: Broken resources successfully cleaned up
    says: The starter could not tidy up, but the startd then did, so the slot stays in use.
    source: src/condor_startd.V6/claim.cpp
    example: 01/04/27 10:00:00 Broken resources successfully cleaned up. Ignoring exit code 1
  - match: Tried to run benchmarks when not idle, aborting
    says: The slot was claimed before its benchmarks began. They run when it is next idle.
    source: src/condor_startd.V6/ResAttributes.cpp
    example: 01/04/27 10:00:00 Tried to run benchmarks when not idle, aborting.

- id: harmless-accounting
  category: success
  rank: harmless
  speaker: negotiator
  source: src/condor_negotiator.V6/Accountant.cpp
  summary: "This is harmless: the negotiator's accounting met a passing inconsistency, and deals with it by itself."
  messages:
  - match:
    - Could not lookup remote user --- assuming not claimed
    - Could not lookup state --- assuming not claimed
    - Could not lookup remote activity
    generic: true
    says: A slot's ad was caught in transition, without its RemoteUser, AccountingGroup or state, so nobody is charged for it in this cycle. It matters only if it persists.
    example:
    - 01/04/27 10:00:00 Could not lookup remote user --- assuming not claimed
    - 01/04/27 10:00:00 Could not lookup state --- assuming not claimed
    - 01/04/27 10:00:00 Could not lookup remote activity
  - match: FIXING - Customer {user} using {_:int} resources, but only found
    says: After a restart, the stored count of a user's slots differed from the records, and was corrected.
    example: 01/04/27 10:00:00 FIXING - Customer alice using 5 resources, but only found 4
  - match:
    - 'WARNING: Expected AcctLog entry "Customer.{group}" to exist'
    - 'WARNING: Expected AcctLog entry "{...}" to exist'
    - 'WARNING: Expected "{group}" to be a defined group in the accountant'
    - 'group quota: WARNING: defaulting submitter "{user}" to root group'
    says: A group or submitter has no record yet, or is no longer in GROUP_NAMES. condor_userprio -delete removes an old one.
    source:
    - src/condor_negotiator.V6/Accountant.cpp
    - src/condor_negotiator.V6/matchmaker.cpp
    - src/condor_negotiator.V6/GroupEntry.cpp
    example:
    - '01/04/27 10:00:00 WARNING: Expected AcctLog entry "Customer.group_physics" to exist'
    - '01/04/27 10:00:00 WARNING: Expected AcctLog entry "Customer.alice" to exist.'
    - '01/04/27 10:00:00 WARNING: Expected "group_physics" to be a defined group in the accountant'
    - '01/04/27 10:00:00 group quota: WARNING: defaulting submitter "alice" to root group'
  - match: 'group quotas: {allocate-surplus|WARNING: allocate-surplus|WARNING: encountered precision error|WARNING: forcing group|round-robin (3): WARNING|round-robin (4): WARNING}'
    says: Sharing out surplus left a fraction of a slot, which is rounded away.
    source: src/condor_negotiator.V6/GroupEntry.cpp
    example:
    - '01/04/27 10:00:00 group quotas: allocate-surplus WARNING: nonzero surplus 4.0 after allocation'
    - '01/04/27 10:00:00 group quotas: WARNING: allocate-surplus (3): surplus= 4.0'
    - '01/04/27 10:00:00 group quotas: WARNING: encountered precision error of 4.0'
    - '01/04/27 10:00:00 group quotas: WARNING: forcing group group_physics requested= 4.0 to integer value 4.0'
    - '01/04/27 10:00:00 group quotas: round-robin (3): WARNING: round robin failed to allocate >= 1 slot this round - halting'
    - '01/04/27 10:00:00 group quotas: round-robin (4): WARNING: nonzero surplus 4.0 returned from round robin for group group_physics'
    - '01/04/27 10:00:00 group quotas: allocate-surplus-loop: WARNING: rounding surplus= 4.0 to zero'
  - match: Group {group} - skipping, no submitters (usage
    says: Nobody in that group has jobs just now.
    source: src/condor_negotiator.V6/GroupEntry.cpp
    example: 01/04/27 10:00:00 Group group_physics - skipping, no submitters (usage=4.0)
  - match:
    - 'group quotas: can not lookup WEIGHTED_IDLE_JOBS'
    - 'group quotas: can not lookup WEIGHTED_RUNNING_JOBS'
    says: A schedd did not advertise weighted counts of jobs, so plain counts are used.
    source: src/condor_negotiator.V6/GroupEntry.cpp
    example:
    - '01/04/27 10:00:00 group quotas: can not lookup WEIGHTED_IDLE_JOBS'
    - '01/04/27 10:00:00 group quotas: can not lookup WEIGHTED_RUNNING_JOBS'
  - match:
    - Ceiling lease expired for {user}; restoring ceiling to
    - Floor lease expired for {user}; restoring floor to
    - Priority-factor lease expired for {user}
    generic: true
    says: A temporary ceiling, floor or factor ran out as planned.
    example:
    - 01/04/27 10:00:00 Ceiling lease expired for alice; restoring ceiling to 5
    - 01/04/27 10:00:00 Floor lease expired for alice; restoring floor to 5
    - 01/04/27 10:00:00 Priority-factor lease expired for alice; restoring priority factor to 4.0
  - match:
    - State file {...} does not yet exist
    - 'WARNING: failed to parse state from'
    generic: true
    says: condor_defrag has no saved state, as on its first run, and starts afresh.
    speaker: defrag
    source: src/defrag/defrag.cpp
    example:
    - 01/04/27 10:00:00 State file /var/lock/condor/defrag_state does not yet exist.
    - '01/04/27 10:00:00 WARNING: failed to parse state from /var/lock/condor/defrag_state'

- id: harmless-ad-expiry
  category: success
  rank: harmless
  speaker: collector
  source: src/condor_collector.V6/collector.cpp
  summary: 'Nothing is wrong: the collector is dropping the ads of a daemon or slot that said it was going away.'
  explanation: Dynamic slots do that after every claim.
  messages:
  - match: Got INVALIDATE_{STARTD|SCHEDD|SUBMITTOR|MASTER|COLLECTOR|NEGOTIATOR|ACCOUNTING|GRID|ADS}
    says: The count that follows may be 0 if the ad had already gone.
    example:
    - 01/04/27 10:00:00 Got INVALIDATE_STARTD_ADS
    - 01/04/27 10:00:00 Got INVALIDATE_SCHEDD_ADS
    - 01/04/27 10:00:00 Got INVALIDATE_SUBMITTOR_ADS
    - 01/04/27 10:00:00 Got INVALIDATE_MASTER_ADS
    - 01/04/27 10:00:00 Got INVALIDATE_COLLECTOR_ADS
    - 01/04/27 10:00:00 Got INVALIDATE_NEGOTIATOR_ADS
    - 01/04/27 10:00:00 Got INVALIDATE_ACCOUNTING_ADS
    - 01/04/27 10:00:00 Got INVALIDATE_ADS_GENERIC
    - 01/04/27 10:00:00 Got INVALIDATE_GRID_ADS
  - match:
    - Invalidating ad
    - Removing invalidated ad
    - Removed({_:int}) stale ad(s)
    - (Invalidated {_:int} ads)
    - Walking tables to invalidate... O(n)
    - The invalidation query was this
    generic: true
    says: That is its record of the removal.
    source:
    - src/condor_collector.V6/collector_engine.cpp
    - src/condor_collector.V6/collector.cpp
    example:
    - '01/04/27 10:00:00 **** Invalidating ad: "< slot1_1@ep.example.org >"'
    - '01/04/27 10:00:00 **** Removing invalidated ad: "< slot1_1@ep.example.org >"'
    - '01/04/27 10:00:00 **** Removed(1) stale ad(s): "< slot1_1@ep.example.org >"'
    - 01/04/27 10:00:00 (Invalidated 1 ads)
    - 01/04/27 10:00:00 Walking tables to invalidate... O(n)
    - '01/04/27 10:00:00 The invalidation query was this: true'
  - match: private ads for {_:int} ads
    generic: true
    says: A slot's public and private ads are removed together, and one of them had already gone.
    example:
    - '01/04/27 10:00:00 WARNING: expired 5 private ads for 5 ads'
    - '01/04/27 10:00:00 WARNING: removed 5 private ads for 5 ads'
    - '01/04/27 10:00:00 WARNING: invalidated 5 private ads for 5 ads'
  - match: Ignoring invalidate (IGNORE_INVALIDATE=TRUE)
    says: IGNORE_INVALIDATE is on, so the ad stays until it expires.
    example: 01/04/27 10:00:00 Ignoring invalidate (IGNORE_INVALIDATE=TRUE)

- id: harmless-start-up-note
  category: success
  rank: harmless
  speaker: daemon
  source: src/condor_master.V6/master.cpp
  summary: 'Nothing is wrong: a daemon is noting how it is set up, or what it is doing as it starts or stops.'
  messages:
  - match: '{Not tuning kernel parameters|Failed to tune kernel parameters|Did not tune kernel paramters}'
    says: The master runs LINUX_KERNEL_TUNING_SCRIPT only as root, and it fails in containers. Only very large pools need it; ENABLE_KERNEL_TUNING = False silences this.
    speaker: master
    example:
    - "01/04/27 10:00:00 Not tuning kernel parameters: can't switch IDs."
    - 01/04/27 10:00:00 Failed to tune kernel parameters, status code 5.
    - '01/04/27 10:00:00 Did not tune kernel paramters: execl() failed: 13.'
  - match: Permission denied error during DISCARD_SESSION_KEYRING_ON_STARTUP
    says: Containers forbid new kernel keyrings. DISCARD_SESSION_KEYRING_ON_STARTUP = False silences this.
    speaker: master
    example: 01/04/27 10:00:00 Permission denied error during DISCARD_SESSION_KEYRING_ON_STARTUP, continuing anyway
  - match:
    - systemd watchdog notification support not available
    - Unable to parse watchdog interval from systemd
    - systemd integration available but {...} missing
    says: The master is not talking to systemd's watchdog, as when it was started by hand or in a container.
    source:
    - src/condor_master.V6/master.cpp
    - src/condor_utils/systemd_manager.cpp
    example:
    - 01/04/27 10:00:00 systemd watchdog notification support not available.
    - 01/04/27 10:00:00 Unable to parse watchdog interval from systemd; assuming 1s
    - '01/04/27 10:00:00 systemd integration available but sd_notify missing: undefined symbol.'
  - match:
    - Startd disk enforcement disabled
    - Startd will not enforce disk limits via logical volume management
    says: STARTD_ENFORCE_DISK_LIMITS is off, as by default, so jobs get no volume of their own.
    speaker: startd
    source:
    - src/condor_startd.V6/ResMgr.cpp
    - 24.0:src/condor_startd.V6/ResMgr.cpp
    example:
    - 01/04/27 10:00:00 Startd disk enforcement disabled.
    - 01/04/27 10:00:00 Startd will not enforce disk limits via logical volume management.
  - match: 'OfflineCollectorPlugin::configure: no persistent store was'
    says: COLLECTOR_PERSISTENT_AD_LOG is unset, as by default. It is needed only to remember offline or absent machines.
    speaker: collector
    source: src/condor_collector.V6/offline_plugin.cpp
    example: '01/04/27 10:00:00 OfflineCollectorPlugin::configure: no persistent store was defined for off-line ads.'
  - match: Not forwarding to View Server {...} - self referential
    says: CONDOR_VIEW_HOST is this collector itself, so it skips that entry.
    speaker: collector
    source: src/condor_collector.V6/collector.cpp
    example: 01/04/27 10:00:00 Not forwarding to View Server cm.example.org - self referential
  - match:
    - JobSets disabled, but {_:int} exist. They will be ignored
    - JobSets disabled, removed JobSet state for {_:int} jobsets
    says: USE_JOBSETS is off, so job sets in the queue are not tracked. Their jobs run as usual.
    speaker: schedd
    source: src/condor_schedd.V6/qmgmt.cpp
    example:
    - 01/04/27 10:00:00 JobSets disabled, but 5 exist. They will be ignored.
    - 01/04/27 10:00:00 JobSets disabled, removed JobSet state for 5 jobsets
  - match:
    - Stored cluster id {_:int} exceeds configured max
    - 'Next cluster id exceeded configured max {_:int}: wrapping to'
    - 'NewCluster(): Next cluster id {_:int} exceeded configured max'
    says: Cluster numbers reached SCHEDD_CLUSTER_MAXIMUM_VALUE and start again, so old ids will recur in the history.
    speaker: schedd
    source: src/condor_schedd.V6/qmgmt.cpp
    example:
    - 01/04/27 10:00:00 Stored cluster id 1000001 exceeds configured max 1000000. Flagging for reset.
    - '01/04/27 10:00:00 Next cluster id exceeded configured max 1000000: wrapping to 1'
    - '01/04/27 10:00:00 NewCluster(): Next cluster id 1000001 exceeded configured max 1000000. Wrapping to 1.'
  - match:
    - Owner {user} has no JobQueueUserRec
    - Creating pending JobQueueUserRec for owner {user}
    - 'SetEffectiveOwner: UserRec lookup for owner {user} found no match'
    says: The schedd makes a record for each user at their first submission.
    speaker: schedd
    source:
    - src/condor_schedd.V6/schedd.cpp
    - src/condor_schedd.V6/qmgmt.cpp
    example:
    - 01/04/27 10:00:00 Owner alice has no JobQueueUserRec
    - 01/04/27 10:00:00 Creating pending JobQueueUserRec for owner alice
    - '01/04/27 10:00:00 SetEffectiveOwner: UserRec lookup for owner alice found no match'
  - match: 'WARNING: Preen is already running (pid {_:int}), ignoring command'
    says: One clean-up is already going on, so a second is not started.
    speaker: master
    example: '01/04/27 10:00:00 WARNING: Preen is already running (pid 4100), ignoring command to run Preen.'
  - match:
    - Master is shutting down, so skipping startup of
    - Got SIGTERM, but we've already started {...} shutdown
    says: A shutdown is already under way. To hurry it, use condor_off -fast.
    source:
    - src/condor_master.V6/masterDaemon.cpp
    - src/condor_daemon_core.V6/daemon_core_main.cpp
    example:
    - 01/04/27 10:00:00 Master is shutting down, so skipping startup of SCHEDD
    - 01/04/27 10:00:00 Got SIGTERM, but we've already started graceful shutdown. Ignoring.
  - match: 'ERROR: failed to remove shared port temporary directory: {...} (errno'
    says: The master was exiting, and its directory of sockets was already gone or not empty.
    speaker: master
    example: '01/04/27 10:00:00 ERROR: failed to remove shared port temporary directory: /var/lock/condor/daemon_sock (errno=No such file or directory).'
  - match:
    - 'Error: Failed to get Linux process capabilites mask'
    - 'Error: Linux system call for capget failed to initialize linux_capability_version'
    - 'Error: Linux system call for capget failed to retrieve capability'
    says: The master could not read its Linux capabilities, and only leaves that attribute out of its ad.
    source:
    - src/condor_master.V6/master.cpp
    - src/condor_sysapi/process_capabilities.cpp
    example:
    - '01/04/27 10:00:00 Error: Failed to get Linux process capabilites mask.'
    - '01/04/27 10:00:00 Error: Linux system call for capget failed to initialize linux_capability_version.'
    - '01/04/27 10:00:00 Error: Linux system call for capget failed to retrieve capability masks.'
  - match: "WARNING: Processor flags '{...}' and '"
    generic: true
    says: The cores report different flags, as on hybrid CPUs, and those of the first are advertised.
    source: src/condor_sysapi/processor_flags.cpp
    example: "01/04/27 10:00:00 WARNING: Processor flags 'fpu vme' and 'fpu' are not the same; using the former."
  - match: "WARNING: benchmark job list changed from '{...}' to '{...}' -- If there"
    says: New benchmarks run the next time that RunBenchmarks is true.
    speaker: startd
    source: src/condor_startd.V6/startd_bench_job_mgr.cpp
    example: "01/04/27 10:00:00 WARNING: benchmark job list changed from 'mips' to 'mips kflops' -- If there are additions to the benchmark list, these new benchmarks won't be run until the 'RunBenchmarks' expresion becomes true and all benchmarks are run."
  - match: Not HUPing '{name}' pid {_:int} before it's first output
    says: A cron job that has printed nothing yet is spared the reconfig signal.
    source: src/condor_utils/cron_job.cpp
    example: 01/04/27 10:00:00 Not HUPing 'HEALTH' pid 4100 before it's first output
  - match: is set to '{...}', not reading a config file
    says: With CONDOR_CONFIG = ONLY_ENV, all settings come from environment variables.
    source: src/condor_daemon_core.V6/daemon_core_main.cpp
    example: 01/04/27 10:00:00 CONDOR_CONFIG is set to 'ONLY_ENV', not reading a config file
  - match: 'Warning: mysin has length 0'
    generic: true
    says: The process has no command port to tell its child about, as is normal for DAGMan.
    source:
    - src/condor_daemon_core.V6/daemon_core.cpp
    - 23.0:src/condor_daemon_core.V6/daemon_core.cpp
    example:
    - '01/04/27 10:00:00 Warning: mysin has length 0'
    - '01/04/27 10:00:00 Warning: mysin has length 0 (ignore if produced by DAGMan; see gittrac #4987, #5031)'
  - match: Cgroup based family tracking requested, but we have a proc
    says: A process such as the one for condor_ssh_to_job is tracked without a cgroup of its own.
    source: src/condor_utils/proc_family_proxy.cpp
    example: 01/04/27 10:00:00 Cgroup based family tracking requested, but we have a proc family that can't, skipping.
  - match:
    - 'warning: setting UserUid to {_:int}, was {_:int} previously'
    - 'warning: setting OwnerUid to {_:int}, was {_:int} previosly'
    says: The daemon went from acting for one user to acting for another.
    source: src/condor_utils/uids.cpp
    example:
    - '01/04/27 10:00:00 warning: setting UserUid to 1001, was 1000 previously'
    - '01/04/27 10:00:00 warning: setting OwnerUid to 1001, was 1000 previosly'
  - match: "ERROR: can't find username of current user"
    says: The uid has no name, as often in containers. That matters only if the configuration uses $(USERNAME).
    source: src/condor_utils/condor_config.cpp
    example: "01/04/27 10:00:00 ERROR: can't find username of current user! BEWARE: $(USERNAME) will be undefined"
  - match: 'TransferQueueManager: adjusted concurrency limit by {_:int} based'
    says: FILE_TRANSFER_DISK_LOAD_THROTTLE is at work, changing how many transfers run at once to suit the disk.
    speaker: schedd
    source: src/condor_schedd.V6/transfer_queue.cpp
    example: '01/04/27 10:00:00 TransferQueueManager: adjusted concurrency limit by -1 based on disk load: new limit 11, load 1m 1.5 5m 1.4, throttle 2.0 to 2.5'
  - match:
    - not holding job {job} because of successful eviction transform
    - TransformOnEvict {job} does not match {name} requirements
    says: The job's on-evict transform was considered. If it applies, the job is changed and requeued, as for retry_request_memory.
    speaker: schedd
    source: src/condor_schedd.V6/schedd.cpp
    example:
    - 01/04/27 10:00:00 not holding job 12.0 because of successful eviction transform
    - 01/04/27 10:00:00 TransformOnEvict 12.0 does not match HEALTH requirements
  - match: 'timer ({_:int}): daemonCore error'
    says: The startd cancelled a timer that had already fired.
    speaker: startd
    source:
    - src/condor_startd.V6/ResMgr.cpp
    - src/condor_startd.V6/Resource.cpp
    - src/condor_startd.V6/Starter.cpp
    - src/condor_startd.V6/claim.cpp
    example:
    - '01/04/27 10:00:00 Failed to cancel polling timer (5): daemonCore error'
    - '01/04/27 10:00:00 Failed to cancel hibernation timer (5): daemonCore error'
    - '01/04/27 10:00:00 failed to cancel update timer (5): daemonCore error'
    - '01/04/27 10:00:00 Failed to cancel hardkill-starter timer (5): daemonCore error'
    - '01/04/27 10:00:00 Failed to cancel softkill-starter timer (5): daemonCore error'
    - '01/04/27 10:00:00 Failed to cancel old match timer (5): daemonCore error'
    - '01/04/27 10:00:00 Failed to cancel match timer (5): daemonCore error'
    - '01/04/27 10:00:00 Failed to cancel ClaimLease timer (5): daemonCore error'
    - '01/04/27 10:00:00 Failed to cancel deactivate reply timer (5): daemonCore error'
  - match:
    - Unable to change cgroup {...} memory controller settings for migration
    - Unable to reset cgroup {...} block IO statistics
    - Unable to access the freezer subsystem for ProcFamily {_:int} for
    - Unable to write {...} to freezer for cgroup {...} (ProcFamily
    - Does not appear condor_procd is allowed to freeze cgroup {...} (ProcFamily
    - Kernel was unable to freeze cgroup {...} (ProcFamily {_:int}) due to process
    - Unable to commit freezer change {...} for cgroup {...} (ProcFamily
    - Internal cgroup error when retrieving block statistics
    - Internal cgroup error when retrieving CPU statistics
    says: That cgroup controller is not available to the procd. Jobs still run, with less exact accounting.
    speaker: procd
    source: src/condor_procd/proc_family.cpp
    example:
    - '01/04/27 10:00:00 Unable to change cgroup htcondor/slot1 memory controller settings for migration. Some memory accounting will be inaccurate (ProcFamily 4100): 13 Permission denied'
    - '01/04/27 10:00:00 Unable to reset cgroup htcondor/slot1 block IO statistics. Some block IO accounting will be inaccurate (ProcFamily 4100): 13 Permission denied'
    - 01/04/27 10:00:00 Unable to access the freezer subsystem for ProcFamily 41 for cgroup htcondor/slot1
    - 01/04/27 10:00:00 Unable to write FROZEN to freezer for cgroup htcondor/slot1 (ProcFamily 4100). 13 Permission denied
    - 01/04/27 10:00:00 Does not appear condor_procd is allowed to freeze cgroup htcondor/slot1 (ProcFamily 4100).
    - 01/04/27 10:00:00 Kernel was unable to freeze cgroup htcondor/slot1 (ProcFamily 4100) due to process state; signal delivery won't be atomic
    - 01/04/27 10:00:00 Unable to commit freezer change FROZEN for cgroup htcondor/slot1 (ProcFamily 4100). 13 Permission denied
    - '01/04/27 10:00:00 Internal cgroup error when retrieving block statistics: Permission denied'
    - '01/04/27 10:00:00 Internal cgroup error when retrieving CPU statistics: Permission denied'
