# The texts that newer versions give as a job's VacateReason, where no daemon's log line has the same words.
messages:
- cause: claim-refused
  match: Slot does not match job
  speaker: startd
  source: src/condor_startd.V6/command.cpp
  says: The slot's START, or the job's Requirements, were false when the job was to start, though they had matched. ShadowLog has the startd's analysis.
  example: Request to run on slot1@ep.example.org <192.0.2.7:9618> was REFUSED Slot does not match job
- cause: claim-refused
  match: '{Slot is not idle|Not in claimed state}'
  generic: true
  speaker: startd
  source: src/condor_startd.V6/command.cpp
  says: The claim had ended, or was still busy with the job before, by the time that the shadow arrived. That race is routine.
  example: Request to run on slot1@ep.example.org <192.0.2.7:9618> was REFUSED Slot is not idle
- cause: claim-refused
  match: No JobUniverse in Job ClassAd
  speaker: startd
  source: src/condor_startd.V6/command.cpp
  says: The job ad lacks JobUniverse, so every machine will refuse it. Submit it again with condor_submit.
  example: Request to run on slot1@ep.example.org <192.0.2.7:9618> was REFUSED No JobUniverse in Job ClassAd
- cause: lost-connection
  match: Failed to receive an update from the starter when expected
  speaker: shadow
  source: src/condor_shadow.V6.1/remoteresource.cpp
  says: The starter's periodic updates stopped although the socket looked open, so the shadow closed it to try a reconnection. The starter is hung, the machine is dead, or a NAT dropped the connection silently.
  example: '01/04/27 10:00:00 (12.0) (41): Failed to receive an update from the starter when expected, forcing disconnect'
- cause: common-files-failed
  match:
  - '{Common file transfer failed to start|Starter sent malformed reply when asked to stage common files}'
  - 'Starter''s reply invalid: did not contain'
  speaker: shadow
  source: src/condor_shadow.V6.1/pseudo_ops.cpp
  says: The starter did not give the answer that the shadow expects. Read the slot's StarterLog, and compare the versions of the two machines.
  example:
  - 'Reason: Common file transfer failed to start'
  - 'Reason: Starter''s reply invalid: did not contain slot ad.'
- cause: common-files-failed
  match: '{Starter could not release execution resources after staging|Failed to offer schedd resources}'
  speaker: shadow
  source: src/condor_shadow.V6.1/pseudo_ops.cpp
  says: The files were staged, but the rest of the slot could not be handed back for jobs to use. The startd or the schedd was busy, and it is tried again.
  example: 'Reason: Starter could not release execution resources after staging common files.'
- cause: common-files-failed
  match: Failed to map files.
  speaker: shadow
  source: src/condor_shadow.V6.1/pseudo_ops.cpp
  says: The staged files could not be linked into the job's scratch directory. The slot's StarterLog says why.
  example: 'Reason: Failed to map files.'
- cause: common-files-failed
  match:
  - 'SingleProviderSyndicate{::acquire()|::ready()|::release()}:'
  - 'SingleProviderSyndicate({_}): failed to create lock directory'
  speaker: shadow
  source: src/condor_utils/single_provider_syndicate.cpp
  says: Shadows agree on who sends the common files through files under LOCK on the access point. That directory must be local, writable by condor, and allow hard links.
  example:
  - '01/04/27 10:00:00 (12.0) (41): SingleProviderSyndicate::acquire(): failed to open(/var/lock/condor/a): Permission denied 13'
  - '01/04/27 10:00:00 (12.0) (41): SingleProviderSyndicate(a): failed to create lock directory ''/var/lock/condor/syndicate'': Permission denied (13)'

causes:
- id: machine-taken-away
  category: eviction
  speaker: startd
  explains: [run-cut-short, shadow-says-evicted, evicted-by-machine, killed-by-htcondor, requeued-no-reason]
  also: [stopping, preempted]
  source: src/condor_startd.V6/command.cpp
  summary: '{Job} was evicted because its slot was needed for something else. It goes back to idle, and is not at fault.'
  messages:
  - match: Claim was coalesced
    says: Somebody ran condor_now, which merges the slots of running jobs to start another at once.
    example: 'Reason: Claim was coalesced'
  - match: Startd hibernated
    source: src/condor_startd.V6/ResMgr.cpp
    summary: '{Job} was evicted because its machine went into hibernation.'
    says: The machine's HIBERNATE expression, or condor_power, put it to sleep. An admin can make HIBERNATE require that the slots be unclaimed.
    example: 'Reason: Startd hibernated'
- id: spooled-executable-unusable
  category: executable
  speaker: schedd
  source: src/condor_schedd.V6/schedd.cpp
  summary: '{Job} was held because the executable that was copied to the schedd for it cannot be run.'
  release: will-not-help
  messages:
  - match: Spooled executable is not executable!
    says: For the scheduler universe, the copy under SPOOL must have its execute bit. Run chmod +x on the original, and submit again.
    example: HoldReason = "Spooled executable is not executable!"
  - match: Executable unknown - not specified in job ad
    says: The job ad has no Cmd. Set executable, and submit again.
    example: HoldReason = "Executable unknown - not specified in job ad!"
