# Faults of the daemons that later releases have mended.
causes:
- id: crash-on-offline-match
  category: daemon-failure
  confidence: likely
  speaker: negotiator
  source:
  - docs/version-history/v24-version.hist
  - src/condor_negotiator.V6/matchmaker.cpp
  explains: [daemon-crashed, daemon-killed]
  summary: The negotiator crashed while it matched a job with a hibernating machine, which is a known bug.
  steps:
  - do: Until you upgrade, keep offline ads out of matchmaking with NEGOTIATOR_SLOT_CONSTRAINT.
    admin: true
  needs: daemon-crashed
  fixed_in: [24.0.4, 24.4.0]
  messages:
  - match: '{...}RegisterAttemptedOfflineMatch'
    example: |-
      Stack dump for process 41 at timestamp 1798907954 (12 frames)
      condor_negotiator(_ZN10Matchmaker29RegisterAttemptedOfflineMatchEPN7classad7ClassAdES2_+0x1f0)[0x55d0]

- id: crash-on-unexpanded-macro
  category: daemon-failure
  confidence: likely
  speaker: schedd
  source:
  - 23.0:docs/version-history/lts-versions-23-0.rst
  - src/condor_schedd.V6/schedd.cpp
  explains: [daemon-crashed, daemon-killed, macro-not-expanded, claim-not-made]
  summary: The schedd crashed on a job with a $$() macro that could not be expanded, which is a known bug.
  steps:
  - do: Until you upgrade, correct or remove that job, and give such macros a default, as in $$(Name:default).
    admin: true
  needs: daemon-crashed
  fixed_in: [23.0.19, 23.10.19, 24.0.3, 24.3.0]
  messages:
  - match: Failed to expand job ad when switching shadow
    example: |-
      01/04/27 10:00:00 Failed to expand job ad when switching shadow 41 to new job 12.0
      Stack dump for process 40 at timestamp 1798907954 (12 frames)

- id: crash-in-dedicated-scheduler
  category: daemon-failure
  confidence: possible
  speaker: schedd
  source:
  - docs/version-history/v23-version.hist
  - src/condor_schedd.V6/dedicated_scheduler.cpp
  explains: [daemon-crashed, daemon-killed]
  summary: The schedd crashed while scheduling or reconnecting a parallel universe job, which fits a known bug.
  steps:
  - do: Upgrade. If the schedd crashes at each start, remove the parallel job that it was reconnecting to.
    admin: true
  needs: daemon-crashed
  fixed_in: [23.0.25, 23.10.25, 24.0.8, 24.8.1]
  messages:
  - match: '{...}DedicatedScheduler{15computeSchedule|19checkReconnectQueue}'
    example: |-
      Stack dump for process 41 at timestamp 1798907954 (12 frames)
      condor_schedd(_ZN18DedicatedScheduler15computeScheduleEv+0x9c4)[0x55d0]

- id: assertion-on-parallel-match
  category: daemon-failure
  confidence: likely
  speaker: schedd
  source:
  - 23.0:docs/version-history/lts-versions-10-0.rst
  - src/condor_schedd.V6/dedicated_scheduler.cpp
  explains: [daemon-crashed, fatal-error, daemon-fatal-exit]
  summary: The schedd stopped because it was given the same partitionable slot twice for a parallel universe job, which is a known bug.
  steps:
  - do: Upgrade. Until then, give the dedicated scheduler static slots.
    admin: true
  fixed_in: [10.0.8, 10.8.0]
  messages:
  - match: Assertion ERROR on (all_matches{_by_id|}->insert(
    example: 01/04/27 10:00:00 ERROR "Assertion ERROR on (all_matches_by_id->insert(claim_id, dmrec) == 0)" at line 1674 in file dedicated_scheduler.cpp

- id: crash-on-loading-factories
  category: daemon-failure
  confidence: likely
  speaker: schedd
  source:
  - 23.0:docs/version-history/lts-versions-10-0.rst
  - src/condor_schedd.V6/qmgmt.cpp
  explains: [daemon-crashed, daemon-killed]
  summary: The schedd crashed at start-up while it resumed a late-materialization cluster, which is a known bug.
  steps:
  - do: Upgrade. To get the schedd up meanwhile, set SCHEDD_ALLOW_LATE_MATERIALIZE = False.
    admin: true
  needs: daemon-crashed
  fixed_in: [10.0.3, 10.4.0]
  messages:
  - match: '{...}load_job_factories'
    example: |-
      Stack dump for process 41 at timestamp 1798907954 (12 frames)
      condor_schedd(_Z18load_job_factoriesv+0x4d2)[0x55d0]

- id: crash-on-forced-removal
  category: daemon-failure
  confidence: likely
  speaker: schedd
  source:
  - 23.0:docs/version-history/lts-versions-10-0.rst
  - src/condor_schedd.V6/schedd.cpp
  explains: [daemon-crashed, daemon-killed]
  summary: The schedd crashed after condor_rm -forcex on a scheduler universe job, such as a DAGMan, which is a known bug.
  steps:
  - do: Until you upgrade, remove such jobs without -forcex.
    admin: true
  needs: daemon-crashed
  fixed_in: [10.0.1, 10.2.0]
  messages:
  - match: '{...}Scheduler{17InitializeUserLog|19WriteEvictToUserLog}'
    example: |-
      Stack dump for process 41 at timestamp 1798907954 (12 frames)
      condor_schedd(_ZN9Scheduler17InitializeUserLogE7PROC_ID+0x51)[0x55d0]

- id: crash-on-list-subscript
  category: daemon-failure
  confidence: likely
  speaker: [schedd, negotiator]
  source:
  - 24.0:docs/version-history/feature-versions-23-x.rst
  - src/classad/exprList.cpp
  explains: [daemon-crashed, daemon-killed]
  summary: The daemon crashed on a ClassAd expression that picks an item from a list, as in List[0], which is a known bug.
  steps:
  - do: Until you upgrade, take such subscripts out of jobs' and slots' Requirements and Rank.
    admin: true
  needs: daemon-crashed
  since: 23.7.2
  fixed_in: [23.9.6]
  messages:
  - match: '{...}ExprList10GetValueAt'
    example: |-
      Stack dump for process 41 at timestamp 1798907954 (12 frames)
      /lib64/libclassad.so.19(_ZNK7classad8ExprList10GetValueAtEiRNS_5ValueEPNS_9EvalStateE+0x3b)[0x7f10]

- id: crash-on-collector-timeout
  category: daemon-failure
  confidence: likely
  speaker: daemon
  source:
  - docs/version-history/v23-version.hist
  - src/condor_daemon_client/dc_collector.cpp
  explains: [daemon-crashed, daemon-killed]
  summary: The daemon crashed because it had no address for its collector, as when DNS is failing, which is a known bug.
  steps:
  - do: Upgrade, and check that every name in COLLECTOR_HOST resolves promptly.
    admin: true
  needs: daemon-crashed
  fixed_in: [23.10.20, 24.0.4, 24.4.0]
  messages:
  - match: '{...}getBlacklistTimeslice'
    example: |-
      Stack dump for process 41 at timestamp 1798907954 (12 frames)
      /lib64/libcondor_utils_24_0_2.so(_ZN11DCCollector21getBlacklistTimesliceEv+0x4e)[0x7f10]

- id: crash-on-holding-job
  category: daemon-failure
  confidence: possible
  speaker: startd
  source:
  - 23.0:docs/version-history/lts-versions-23-0.rst
  - 23.0:src/condor_startd.V6/Starter.cpp
  explains: [daemon-crashed, daemon-killed]
  summary: The startd crashed while it put a job on hold, which fits a known bug.
  steps:
  - do: Upgrade. It happens when the starter has not yet reported its address.
    admin: true
  needs: daemon-crashed
  fixed_in: [23.0.0]
  messages:
  - match: '{...}ZN7Starter7holdJob'
    example: |-
      Stack dump for process 41 at timestamp 1798907954 (12 frames)
      condor_startd(_ZN7Starter7holdJobEPKciibi+0x8c)[0x55d0]

- id: crash-on-docker-images
  category: daemon-failure
  confidence: likely
  speaker: startd
  source:
  - docs/version-history/v24-version.hist
  - src/condor_utils/docker-api.cpp
  explains: [daemon-crashed, daemon-killed]
  summary: The startd crashed on the list of images that Docker, or a wrapper around it, printed, which is a known bug.
  steps:
  - do: Until you upgrade, point DOCKER at the real docker program, or have the wrapper pass "images" through unchanged.
    admin: true
  needs: daemon-crashed
  fixed_in: [24.12.21, 25.0.11, 25.11.0]
  messages:
  - match: '{...}DockerAPI{14imageCacheUsed|13getImageInfos}'
    example: |-
      Stack dump for process 41 at timestamp 1798907954 (12 frames)
      /lib64/libcondor_utils_25_0_3.so(_ZN9DockerAPI14imageCacheUsedEv+0x2c1)[0x7f10]

- id: crash-on-equal-ranks
  category: daemon-failure
  confidence: possible
  speaker: daemon
  source:
  - docs/version-history/v24-version.hist
  - src/condor_power/rooster.cpp
  explains: [daemon-crashed, daemon-killed]
  summary: condor_rooster or condor_defrag crashed while sorting machines, which fits a known bug.
  steps:
  - do: Until you upgrade, use a ROOSTER_UNHIBERNATE_RANK or DEFRAG_RANK that differs between machines and has no random() or time() in it.
    admin: true
  needs: daemon-crashed
  fixed_in: [24.0.16, 24.12.16, 25.0.6, 25.6.1]
  messages:
  - match: '{...}{ZN7Rooster4poll|ZN6Defrag4poll}'
    example: |-
      Stack dump for process 41 at timestamp 1798907954 (12 frames)
      condor_rooster(_ZN7Rooster4pollEi+0x3f0)[0x55d0]

- id: procd-dies-on-suspend
  category: daemon-failure
  speaker: procd
  source:
  - 23.0:docs/version-history/lts-versions-23-0.rst
  - V10_0-branch:src/condor_utils/process_control.WINDOWS.cpp
  explains: [daemon-fatal-exit, daemon-restarting, fatal-error, daemon-not-found, cannot-connect, service-failed, procd-failed]
  summary: On Windows the procd stopped while it suspended a job, one of whose processes had just exited, which is a known bug.
  steps:
  - do: 'Until you upgrade, use a policy that does not suspend jobs: WANT_SUSPEND = False.'
    admin: true
  fixed_in: [23.0.12, 23.8.1]
  messages:
  - match: "windows_suspend_process failed: can't get threads for pid"
    example: '01/04/27 10:00:00 ERROR "windows_suspend_process failed: can''t get threads for pid 41" at line 222 in file process_control.WINDOWS.cpp'

- id: loopback-group-not-removed
  category: disk
  confidence: likely
  speaker: startd
  source:
  - docs/version-history/v24-version.hist
  - src/condor_startd.V6/VolumeManager.cpp
  explains: volume-left-behind
  summary: The startd could not remove the volume group that it had built on a loop device, because it gave vgremove an option that does not exist, which is a known bug.
  steps:
  - do: Remove it by hand with vgremove and losetup -d while HTCondor is stopped.
    admin: true
  fixed_in: [24.0.20, 24.12.20, 25.0.10, 25.10.1]
  messages:
  - match: Failed to delete volume group{...}autobackup
    example: "01/04/27 10:00:00 Failed to delete volume group condor_vg (exit status 3): vgremove: unrecognized option '--autobackup'"
