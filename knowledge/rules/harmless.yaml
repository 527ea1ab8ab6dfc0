# Lines that look alarming and are not.
causes:
- id: harmless-claim-end
  category: success
  rank: harmless
  match:
  - 'Changing state and activity: Claimed/Idle -> Preempting/Vacating'
  - '{Called deactivate_claim|received RELEASE_CLAIM command|No preempting claim, returning to owner|idle claim shutting down due to CLAIM_WORKLIFE}'
  log: StartLog
  explains: [harmless-late-message]
  summary: 'Nothing is wrong in these lines: this is how every claim ends.'
  explanation: A slot passes through Preempting/Vacating, and logs deactivate_claim_forcibly(), even when its job has finished. No job was preempted. CLAIM_WORKLIFE closes old claims only between jobs.
  example:
  - 'slot1: Changing state and activity: Claimed/Idle -> Preempting/Vacating'
  - 'slot1: Called deactivate_claim_forcibly()'
  - 'slot1: State change: idle claim shutting down due to CLAIM_WORKLIFE'
- id: harmless-claim-release
  category: success
  rank: harmless
  match:
  - Got {VACATE_SERVICE|RELEASE_CLAIM} from
  - out of jobs{...}relinquishing
  - ^Match record ({...}deleted
  - Tables are consistent
  log: SchedLog
  summary: 'Nothing is wrong in these lines: the schedd gave a slot back because it had no more work for it.'
  explanation: VACATE_SERVICE is the old name of RELEASE_CLAIM. It is no sign of an eviction.
  example:
  - Got VACATE_SERVICE from <192.0.2.64:34423>
  - match (slot1@ep.example.org <192.0.2.7:9618> for alice) out of jobs; relinquishing
- id: harmless-late-message
  category: success
  confidence: possible
  rank: harmless
  match:
  - "{can't find resource with ClaimId|problem finding resource for}"
  - Request to run on {...}was DELAYED
  - '{Got activate claim while starter is still alive|Telling shadow to try again later}'
  summary: 'This is harmless now and then: a message arrived for a claim that had just ended, or a slot was still tidying up. HTCondor tries again by itself.'
  explanation: It matters only if it repeats while jobs fail to start.
  example:
  - "Error: can't find resource with ClaimId (<192.0.2.7:9618>#1798907884#1#...) for 443 (RELEASE_CLAIM)"
  - Request to run on slot1@ep.example.org <192.0.2.7:9618> was DELAYED (previous job still being vacated)
- id: harmless-hang-up
  category: success
  confidence: possible
  rank: harmless
  match:
  - "{condor_write(): Socket closed|Buf::write(): condor_write() failed|IO: Failed to read packet header|Can't receive command request from}"
  summary: 'By themselves these lines are harmless: the other side hung up first, or a port scanner or health check connected and sent nothing.'
  explanation: If something really failed at that time, the cause is in the other side's log.
  example:
  - 'condor_write(): Socket closed when trying to write 45 bytes to <192.0.2.1:10975>, fd is 10'
  - "DaemonCore: Can't receive command request from 192.0.2.9 (perhaps a timeout?)"
- id: harmless-probe
  category: success
  rank: harmless
  match:
  - "{Unable to calculate keyboard/mouse idle time|VM-gahp server reported an internal error|ioctl(SIOCETHTOOL|You can safely ignore the above error|Utmp files /var/run/utmp|Cannot determine rotationality|condor_power_state|into ClassAd, ignoring invalid starter|we don't have unpriv user namespaces}"
  - Failed to execute {_}, ignoring
  summary: 'Nothing is wrong: HTCondor looked for an optional feature, such as VMs, hibernation or a keyboard, and carries on without it.'
  explanation: It matters only if you want that feature on this machine.
  example:
  - Unable to calculate keyboard/mouse idle time due to them both being USB or not present
  - VM-gahp server reported an internal error
- id: stale-session
  category: auth
  confidence: possible
  rank: harmless
  match:
  - '{attempt to open invalid session|Server rejected our session id|DC_INVALIDATE_KEY}'
  summary: 'A peer used a security session that this daemon no longer has, because it restarted or the session expired. That is harmless: the peer makes a new one by itself.'
  explanation: It matters only if it goes on for long while jobs or updates fail.
  example: 'DC_AUTHENTICATE: attempt to open invalid session ap1:41:1798907884:1, failing'
- id: docker-not-detected
  category: container
  confidence: possible
  rank: harmless
  match: failed to detect the Docker version
  summary: The startd found no working Docker, so this machine will not advertise HasDocker. That is harmless unless it should run Docker jobs.
  steps:
  - do: 'If it should, install Docker, put condor in the docker group, and restart HTCondor. To test:'
    run: sudo -u condor docker info
    admin: true
  explanation: It needs Docker Engine (the package docker.io or docker-ce), at the path in DOCKER.
  example: DockerAPI::detect() failed to detect the Docker version; assuming absent.
- id: no-cgroups
  category: config
  confidence: possible
  rank: harmless
  match:
  - Cannot mkdir {...}failing to use cgroups
  - cgroup{...} is not writeable
  summary: HTCondor cannot use cgroups here, as is usual without root or inside a container. Jobs still run, but their memory limits are not enforced.
  steps:
  - do: To enforce them, run HTCondor as root with a writable cgroup tree. To silence the message, set BASE_CGROUP to nothing.
    admin: true
  example: Cannot mkdir /sys/fs/cgroup/htcondor, failing to use cgroups
- id: harmless-noise
  category: success
  rank: harmless
  match:
  - "{Failed to write ToE tag|can't forward ToE tag|Failed to open '.update.ad'|Unable to write into oom_adj|checking for event log rotation, but no lock|Log last touched time unavailable|logEvictEvent with unknown reason|has no JobQueueUserRec|Creating pending JobQueueUserRec|Backtrace bt:|check_recovery_file: could not open|error unregistering pid|Not tuning kernel parameters|Failed to tune kernel parameters|failed but was not required, so continuing|Trying to email, but}"
  - 'SharedPortEndpoint: {failed to open|did not successfully find}'
  - of its time waiting for a lock to its log file
  summary: 'Nothing is wrong: HTCondor logs this in healthy pools too, and it has no effect on jobs.'
  example:
  - 'Failed to write ToE tag to .job.ad file (13): Permission denied'
  - WriteUserLog checking for event log rotation, but no lock
  - 'Unable to write into oom_adj file for the starter: (errno=13, Permission denied)'
  - 'WARNING: child process 41 reports that it has spent 2.5% of its time waiting for a lock to its log file.'
- id: harmless-housekeeping
  category: success
  confidence: possible
  rank: harmless
  match:
  - '{Got SIGHUP. Re-reading config|Preen pid is|Housekeeper: Ready to clean|Setting maximum accepts per cycle|Time to redelegate short-lived proxy|Reached submitter resource limit|All jobs have exited... starter exiting}'
  - Matched {...}preempting none
  unless: started
  summary: These lines are routine, and show no fault.
  example: 01/02/27 10:00:00 Preen pid is 41
- id: harmless-request-rounding
  category: success
  rank: harmless
  match: MODIFY_REQUEST_EXPR_ edits{, retrying|. Analysis}
  log: StartLog
  summary: "Nothing is wrong: the startd rounded the job's requests up, found that too much, and tried again with them as they were."
  example: 01/02/27 10:00:00 Job no longer matches partitionable slot after MODIFY_REQUEST_EXPR_ edits, retrying w/o edits

messages:
- fact: transfer-succeeded
  match: File transfer completed successfully
  example: File transfer completed successfully.
