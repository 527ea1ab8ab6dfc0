# Why a job is idle, from the figures that `condorbot job` takes from condor_status and condor_userprio.
messages:
- fact: pool-negotiators
  speaker: tool
  source: &status docs/man-pages/condor_status.rst
  match: '^# Pool for job {job}: negotiators known to the collector: {negotiators:int}'
  also: command
  example: '# Pool for job 12.0: negotiators known to the collector: 1'
- fact: pool-last-cycle
  speaker: tool
  source: &accountant src/condor_negotiator.V6/Accountant.cpp
  match: '^# Pool for job {job}: waited {cycle_age:int} s, which is {intervals:int} intervals, with no {silence:cycle|answer}'
  also: command
  example: '# Pool for job 12.0: waited 30 s, which is 0 intervals, with no cycle'
- fact: pool-schedd-room
  speaker: tool
  source: &schedd src/condor_schedd.V6/schedd.cpp
  match: '^# Pool for job {job}: the schedd runs {jobs_running:int} of {most_running:int} jobs, and may start {may_start:int}'
  also: command
  example: '# Pool for job 12.0: the schedd runs 3 of 10000 jobs, and may start 9997'
- fact: pool-room
  speaker: tool
  source: *status
  match: '^# Pool for job {job}: of {pool_slots:int} slots, {large_slots:int} are large enough, and {free_slots:int} have that free'
  also: command
  context: true
  example: '# Pool for job 12.0: of 9 slots, 4 are large enough, and 1 have that free'
- fact: pool-no-room
  speaker: tool
  source: *status
  match: '^# Pool for job {job}: of {_:int} slots, {_:int} are large enough, and 0 have that free'
  also: command
  example: '# Pool for job 12.0: of 9 slots, 4 are large enough, and 0 have that free'
- fact: pool-largest
  speaker: tool
  source: *status
  match: '^# Pool for job {job}: {request_name} is {asked:text}, and the largest slot has {largest:int}'
  also: command
  example: '# Pool for job 12.0: RequestMemory is 65536 MB of memory, and the largest slot has 16384'
- fact: pool-quota
  speaker: tool
  source: &groups src/condor_negotiator.V6/GroupEntry.cpp
  match: '^# Pool for job {job}: group {group} uses {in_use:int} of its quota of {quota:int}, with room for {room:int} such jobs; surplus: {surplus}'
  also: command
  example: '# Pool for job 12.0: group bio uses 1 of its quota of 8, with room for 7 such jobs; surplus: no'
- fact: pool-ceiling
  speaker: tool
  source: &matchmaker src/condor_negotiator.V6/matchmaker.cpp
  match: '^# Pool for job {job}: {submitter} uses {in_use:int} under a ceiling of {ceiling:int}, with room for {room:int} such'
  also: command
  example: '# Pool for job 12.0: alice@example.org uses 1 under a ceiling of 8, with room for 7 such jobs'
- fact: pool-priority
  speaker: tool
  source: *accountant
  match: '^# Pool for job {job}: {submitter} has priority {priority:int}, behind {ahead:int} who also wait'
  also: command
  example: '# Pool for job 12.0: alice@example.org has priority 500, behind 0 who also wait'
- fact: pool-stuck-slots
  speaker: tool
  source: *status
  match: '^# Pool for job {job}: stuck slots: {stuck:int}, such as {stuck_slot} in {stuck_state}'
  also: command
  example: '# Pool for job 12.0: stuck slots: 2, such as slot1_3@ep.example.org in Preempting/Vacating'

causes:
- id: negotiator-absent
  category: daemon-failure
  confidence: likely
  when: pool-negotiators
  where: {negotiators: 0}
  explains: &mere-waiting [pool-full, behind-in-fair-share, slots-are-busy, slots-are-free, not-matched, never-considered, share-used-up, concurrency-limit]
  summary: '{Job} is idle because the pool has no negotiator running, so no job is matched with a machine.'
  explanation: Nothing that you change in the job will start it. Jobs that already run go on, and may hand their slots to others of the same user.
  steps:
  - do: 'On the central manager, read MasterLog and NegotiatorLog for why it stopped. Check that it is listed here, and start it with `condor_on -negotiator`:'
    run: condor_config_val DAEMON_LIST
    admin: true
  source: *status
  example: '# Pool for job 12.0: negotiators known to the collector: 0'
- id: negotiator-stalled
  category: daemon-failure
  confidence: likely
  when: pool-last-cycle
  where: {intervals: 5..999999999, cycle_age: 30..9999999999, silence: cycle}
  needs: slots-available
  unless: [pool-no-room, concurrency-limit]
  explains: *mere-waiting
  summary: '{Job} is idle although slots have room, because the negotiator has begun no cycle for {cycle_age} s: it is stopped, hung or very slow.'
  steps:
  - do: 'On the central manager, see where its log ends, and restart it if it is stuck:'
    run: tail -n 30 "$(condor_config_val NEGOTIATOR_LOG)"
    admin: true
  source: *accountant
  example: |
    # Pool for job 12.0: waited 900 s, which is 15 intervals, with no cycle
    012.000:  Run analysis summary ignoring user priority.  Of 3 machines,
          3 are able to run your job
- id: negotiator-unanswering
  category: daemon-failure
  confidence: possible
  rank: outcome
  when: pool-last-cycle
  where: {intervals: 5..999999999, cycle_age: 30..9999999999, silence: answer}
  needs: slots-available
  unless: pool-no-room
  summary: '{Job} has waited {cycle_age} s although slots have room, and the negotiator does not answer: it has hung or died, unless a firewall hides it from here.'
  steps:
  - do: 'On the central manager, see where its log ends, and restart it if it is stuck:'
    run: tail -n 30 "$(condor_config_val NEGOTIATOR_LOG)"
    admin: true
  source: *accountant
  example: |
    # Pool for job 12.0: waited 900 s, which is 15 intervals, with no answer to condor_userprio, and no match
    012.000:  Run analysis summary ignoring user priority.  Of 3 machines,
          3 are able to run your job
- id: schedd-at-running-limit
  category: config
  when: pool-schedd-room
  where: {may_start: -999999999..0}
  explains: [running-limit, negotiator-stalled, pool-full, behind-in-fair-share, slots-are-busy, slots-are-free, not-matched]
  summary: '{Job} is idle because its access point already runs {jobs_running} jobs, and MAX_JOBS_RUNNING there is {most_running}.'
  explanation: It starts when others end. Free machines make no difference.
  steps:
  - do: 'Raise the limit if the access point has the memory for more shadows. To see where it is set:'
    run: condor_config_val -v MAX_JOBS_RUNNING
    admin: true
  source: *schedd
  example: '# Pool for job 12.0: the schedd runs 200 of 200 jobs, and may start 0'
- id: request-beyond-every-slot
  category: no-match
  rank: root
  when: pool-largest
  explains: [request-too-large, no-gpu-slot, requests-fit-no-slot, pool-full, behind-in-fair-share]
  summary: '{Job} can never start in the pool as it is: it asks for {asked}, and the largest slot has {largest} even when empty.'
  explanation: Waiting helps only if larger machines join, as glideins or by flocking.
  steps:
  - do: 'If it can do with less, lower the request in the submit file, and in the queue with at most {largest}:'
    run: condor_qedit {job} {request_name} <number>
  source: *status
  example: '# Pool for job 12.0: RequestMemory is 65536 MB of memory, and the largest slot has 16384'
- id: requests-fit-no-slot
  category: no-match
  when: pool-room
  where: {pool_slots: 1..999999999, large_slots: 0}
  explains: [request-too-large, requirements-conflict, behind-in-fair-share]
  summary: '{Job} can never start in the pool as it is: no one slot has all the CPUs, memory, disk and GPUs that it asks for, even when empty.'
  steps:
  - do: 'Lower one of the request_ lines, to fit a slot of these:'
    run: condor_status -compact -af:h Machine TotalCpus TotalMemory TotalDisk TotalGPUs
  source: *status
  example: '# Pool for job 12.0: of 9 slots, 0 are large enough, and 0 have that free'
- id: pool-without-slots
  category: no-match
  confidence: likely
  when: pool-room
  where: {pool_slots: 0}
  explains: [request-too-large, requirement-unmet, no-such-platform, job-refuses-slots, behind-in-fair-share]
  summary: '{Job} is idle because the collector knows of no machine at all.'
  explanation: That is normal for a while where machines are started on demand, or where jobs flock to another pool.
  steps:
  - do: Otherwise check that HTCondor runs on the execution points, and read their StartLog for failed updates to the collector.
    admin: true
  source: *status
  example: '# Pool for job 12.0: of 0 slots, 0 are large enough, and 0 have that free'
- id: pool-full
  category: no-match
  rank: general
  confidence: likely
  when: pool-room
  where: {large_slots: 1..999999999, free_slots: 0}
  unless: concurrency-limit
  explains: [request-too-large, slots-are-busy, slots-are-free, not-matched]
  summary: '{Job} is waiting because the pool is full: every slot that is large enough for it ({large_slots} of {pool_slots}) is too busy now.'
  explanation: Nothing is wrong with the job, and it can start as others end. A smaller request fits sooner.
  steps:
  - do: 'To see who uses the pool:'
    run: condor_userprio
  source: *status
  example: '# Pool for job 12.0: of 9 slots, 4 are large enough, and 0 have that free'
- id: behind-in-fair-share
  category: no-match
  rank: general
  confidence: likely
  when: pool-priority
  where: {ahead: 1..999999999}
  needs: pool-no-room
  unless: concurrency-limit
  explains: [pool-full, share-used-up]
  summary: '{Job} is waiting its turn by fair share: the pool is full, and other waiting users ({ahead}) have a better priority than {submitter}.'
  explanation: The priority, now {priority}, is recent use times a priority factor, and lower is better. It recovers by half every PRIORITY_HALFLIFE, a day by default.
  steps:
  - do: 'To compare:'
    run: condor_userprio -allusers
  source: *accountant
  example: |
    # Pool for job 12.0: of 9 slots, 4 are large enough, and 0 have that free
    # Pool for job 12.0: alice@example.org has priority 81234, behind 2 who also wait
- id: group-quota-used-up
  category: no-match
  confidence: likely
  when: pool-quota
  where: {room: 0, surplus: 'no'}
  explains: &before-a-limit [negotiator-stalled, pool-full, behind-in-fair-share, share-used-up, slots-are-free, not-matched]
  summary: '{Job} is idle because it does not fit in the quota of its accounting group: {group} uses {in_use} of {quota} cores, and may take no surplus.'
  explanation: That holds even when machines are free.
  steps:
  - do: 'Wait for the group''s jobs to end, or ask an admin to raise its GROUP_QUOTA or set GROUP_ACCEPT_SURPLUS. To see the quotas:'
    run: condor_userprio -quotas -allusers
  source: *groups
  example: '# Pool for job 12.0: group bio uses 8 of its quota of 8, with room for 0 such jobs; surplus: no'
- id: user-at-ceiling
  category: no-match
  when: pool-ceiling
  where: {room: 0}
  explains: *before-a-limit
  summary: '{Job} is idle because {submitter} uses {in_use} cores, and an admin has set a ceiling of {ceiling}.'
  steps:
  - do: 'It starts when that user''s other jobs end. An admin can change the ceiling with -setceiling; to see it:'
    run: condor_userprio -allusers
  source: *matchmaker
  example: '# Pool for job 12.0: alice@example.org uses 8 under a ceiling of 8, with room for 0 such jobs'
- id: pool-has-stuck-slots
  rank: remark
  when: pool-stuck-slots
  summary: 'Some slots are stuck, and do no work meanwhile: {stuck} in all, such as {stuck_slot} in {stuck_state}.'
  steps:
  - do: 'See what holds that slot, and read its machine''s StartLog:'
    run: condor_status {stuck_slot} -af:l JobId RemoteUser ClientMachine
    admin: true
  source: docs/admin-manual/ep-policy-configuration.rst
  example: |
    # Pool for job 12.0: of 9 slots, 4 are large enough, and 0 have that free
    # Pool for job 12.0: stuck slots: 2, such as slot1_3@ep.example.org in Preempting/Vacating
