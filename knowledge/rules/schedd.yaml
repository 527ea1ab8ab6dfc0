# The condor_schedd: what it refuses, and its dealings with negotiators and slots.
causes:
- id: queue-edit-not-owner
  category: auth
  rank: general
  speaker: schedd
  source: src/condor_schedd.V6/schedd.cpp
  summary: The schedd refused to act on a job, because the requester is neither its owner nor a queue super user.
  steps:
  - do: "Do it as the job's owner, or as an account listed here:"
    run: condor_config_val -v QUEUE_SUPER_USERS UID_DOMAIN
    admin: true
  messages:
  - match:
    - 'ERROR SetAttribute violation: Owner is UNDEFINED, but client'
    - Client is not authenticated and owner is undefined
    says: The connection was not authenticated, so the schedd cannot tell whose it is. Give the client a method that works there, such as FS on the same machine or an IDTOKEN.
    speaker: [schedd, tool]
    source: src/condor_schedd.V6/qmgmt.cpp
    example:
    - '01/04/27 10:00:00 ERROR SetAttribute violation: Owner is UNDEFINED, but client not authenticated'
    - 01/04/27 10:00:00 Client is not authenticated and owner is undefined
  - match:
    - 'spoolJobFiles(): cannot allow user {user} to spool files for job {job}'
    - 'updateGSICred({_:int}): failed, user {user} not authorized to edit job {job}'
    says: Only the job's owner may send it spooled files or a new proxy. Check how {user} is mapped.
    example:
    - '01/04/27 10:00:00 spoolJobFiles(): cannot allow user alice to spool files for job 12.0'
    - '01/04/27 10:00:00 updateGSICred(479): failed, user alice not authorized to edit job 12.0'
  - match:
    - 'ExportJobs(): User {user} not authorized to export jobs owned by'
    - 'ImportExportexJobResults(): User {user} not authorized to import'
    - 'UnexportJobs(): User {user} not authorized to unexport job owned'
    says: Only the owner of jobs or a queue super user may export, import or unexport them.
    example:
    - '01/04/27 10:00:00 ExportJobs(): User alice not authorized to export jobs owned by bob, aborting'
    - '01/04/27 10:00:00 ImportExportexJobResults(): User alice not authorized to import results for job owned by bob, aborting'
    - '01/04/27 10:00:00 UnexportJobs(): User alice not authorized to unexport job owned by bob, aborting'
  - match: username is '{...}', but only users with domain {...} can submit jobs
    says: JOB_OWNER_MUST_BE_FROM_UID_DOMAIN is on, and the submitter was mapped to another domain. Map them into UID_DOMAIN.
    speaker: [schedd, tool]
    source: 24.0:src/condor_schedd.V6/qmgmt.cpp
    example: 01/04/27 10:00:00 username is 'alice@other.org', but only users with domain example.org can submit jobs.
  - match: RecycleShadow() called by {user} failed authorization check
    says: A shadow asked for another job and was not recognised as condor or the owner. The shadow just exits, and a new one is started.
    source: 24.0:src/condor_schedd.V6/schedd.cpp
    example: 01/04/27 10:00:00 RecycleShadow() called by alice failed authorization check!

- id: queue-edit-refused
  category: user-action
  rank: general
  speaker: [schedd, tool]
  source: src/condor_schedd.V6/qmgmt.cpp
  summary: The schedd refused a change to a job's attribute.
  messages:
  - match:
    - of protected attribute denied, RealOwner={...} EffectiveOwner={...} AllowPAttrchange={...} Attr={name} in job {job}
    - Unauthorized setting of protected attribute {name} denied for real owner {...} (effective owner {...}; allowed protected attribute change = {...}) in job {job}
    says: '{name} is in PROTECTED_JOB_ATTRS or SYSTEM_PROTECTED_JOB_ATTRS, so only a queue super user may change it once the job is submitted.'
    example:
    - 01/04/27 10:00:00 SetAttribute of protected attribute denied, RealOwner=alice EffectiveOwner=alice AllowPAttrchange=true Attr=AccountingGroup in job 12.0
    - 01/04/27 10:00:00 Unauthorized setting of protected attribute AccountingGroup denied for real owner alice (effective owner alice; allowed protected attribute change = true) in job 12.0
  - match: got invalid attribute named
    generic: true
    says: A name may hold only letters, digits and underscores, and may not begin with a digit.
    speaker: schedd
    example:
    - 01/04/27 10:00:00 SetAttribute got invalid attribute named my-attr for job 12.0
    - 01/04/27 10:00:00 got invalid attribute named my-attr for jobset 12
  - match: "{received invalid attribute value '|as it contains a newline, which is not allowed}"
    says: A value may not hold a line break. Take it out of the submit file, or of what is passed to condor_qedit.
    speaker: daemon
    source:
    - src/condor_schedd.V6/qmgmt.cpp
    - src/condor_utils/classad_log.cpp
    example:
    - 01/04/27 10:00:00 SetAttribute received invalid attribute value 'a b' for job 12.0, ignoring
    - 01/04/27 10:00:00 Refusing attempt to add 'Note' = 'a' to record '12.0' as it contains a newline, which is not allowed.
  - match: '{when previously set to|which is not a valid string|as it is not a valid owner string}'
    generic: true
    says: Owner, User and ProjectName must be plain strings in double quotes, and a job's Owner cannot be changed. To give a job to somebody else, submit it again as them.
    example:
    - 01/04/27 10:00:00 Setting owner to bob when previously set to alice is not permitted.
    - 01/04/27 10:00:00 Unable to set owner to bob as it is not a valid owner string
  - match:
    - Setting cluster ID {_:int} to new value ({...}) is not permitted
    - Setting proc ID {_:int} to new value ({...}) is not permitted
    - 'SetAttribute security violation: cannot change JobSetId of'
    - 'SetAttribute security violation: setting ClusterId to incorrect'
    - 'SetAttribute security violation: setting ProcId to incorrect'
    says: The schedd assigns ClusterId, ProcId and JobSetId, and they cannot be changed. Leave them out of copied ads.
    example:
    - 01/04/27 10:00:00 Setting cluster ID 12 to new value (13) is not permitted
    - 01/04/27 10:00:00 Setting proc ID 0 to new value (1) is not permitted
    - '01/04/27 10:00:00 SetAttribute security violation: cannot change JobSetId of existing jobset'
    - '01/04/27 10:00:00 SetAttribute security violation: cannot change JobSetId of existing job'
    - '01/04/27 10:00:00 SetAttribute security violation: setting ClusterId to incorrect value (example!=5)'
    - '01/04/27 10:00:00 SetAttribute security violation: setting ProcId to incorrect value (example!=5)'
  - match:
    - Changing {...} of removed job {job} to {_:int} is invalid
    - 'SetAttribute violation: Attempt to change {...} of removed job {job}'
    says: A removed job cannot be brought back by setting JobStatus. Submit it again.
    example:
    - 01/04/27 10:00:00 Changing JobStatus of removed job 12.0 to 1 is invalid
    - '01/04/27 10:00:00 SetAttribute violation: Attempt to change JobStatus of removed job 12.0 to 1'
  - match: 'WARNING: {...} attempt to edit special ad'
    says: Ids such as 0.0 are the schedd's own records, not jobs. Check the job id that the client passed.
    speaker: schedd
    example: '01/04/27 10:00:00 WARNING: SetAttribute attempt to edit special ad 0.0'
  - match: "can't {parse|evaluate} constraint:"
    generic: true
    says: A client sent a constraint that is not a valid ClassAd expression, so it matched no job. Check its quoting in the shell.
    speaker: schedd
    example:
    - "01/04/27 10:00:00 can't parse constraint: Owner ="
    - "01/04/27 10:00:00 can't evaluate constraint: Owner"

- id: submitter-has-no-account
  category: config
  rank: general
  speaker: [schedd, tool]
  source: src/condor_schedd.V6/qmgmt.cpp
  summary: The schedd rejected a submission, because it has no usable record or account for that user.
  steps:
  - do: 'See the users that it knows:'
    run: condor_qusers
    admin: true
  messages:
  - match:
    - 'NewCluster(): fail because no User record for {user}'
    - 'SetEffectiveOwner(): fail because no User record for {user}'
    - 'SetAttribute(Owner): fail because no User record for {user}'
    - Unknown User {user}. Use condor_qusers to add user before submitting
    says: With ALLOW_SUBMIT_FROM_KNOWN_USERS_ONLY, an admin must first add each user with condor_qusers -add.
    example:
    - '01/04/27 10:00:00 NewCluster(): fail because no User record for alice'
    - '01/04/27 10:00:00 SetEffectiveOwner(): fail because no User record for alice'
    - '01/04/27 10:00:00 SetAttribute(Owner): fail because no User record for alice'
    - 01/04/27 10:00:00 Unknown User alice. Use condor_qusers to add user before submitting jobs.
  - match: which is not a valid {user|OS} account
    says: The authenticated name has no Unix account on the access point, or LDAP or SSSD is down. Create the account, or map the identity to one that exists.
    source:
    - 24.0:src/condor_schedd.V6/qmgmt.cpp
    - src/condor_schedd.V6/qmgmt.cpp
    - src/condor_schedd.V6/schedd.cpp
    example:
    - 01/04/27 10:00:00 Setting owner to bob, which is not a valid user account
    - 01/04/27 10:00:00 User alice has OS user bob, which is not a valid OS account, aborting transaction
    - 01/04/27 10:00:00 Setting OsUser to bob, which is not a valid OS account
    - 01/04/27 10:00:00 AP user has OS user value bob, which is not a valid OS account
  - match:
    - User {user} has no OS user, aborting transaction
    - No OS user for {user}
    - No User Record for user {user}, aborting transaction
    generic: true
    says: That user's record is missing or names no account to run as. Map the identity to a local account in UID_DOMAIN.
    example:
    - 01/04/27 10:00:00 User alice has no OS user, aborting transaction
    - 01/04/27 10:00:00 No OS user for alice.
    - 01/04/27 10:00:00 No User Record for user alice, aborting transaction
  - match:
    - No generic OS users left for new AP user
    - No OS user available for AP user {user}
    generic: true
    says: Every account in AP_GENERIC_OS_USERS is taken by another user. Add more to it.
    source: src/condor_schedd.V6/schedd.cpp
    example:
    - 01/04/27 10:00:00 No generic OS users left for new AP user
    - 01/04/27 10:00:00 No OS user available for AP user alice
  - match:
    - 'SetEffectiveOwner(): failed to create new User record for {user}'
    - 'SetAttribute(Owner): failed to create new User record for {user}'
    - 'Error: insert_ownerinfo({...}) is not allowed'
    says: The name is one that may not own jobs, such as condor, root or an unmapped identity. Submit as an ordinary user.
    speaker: schedd
    source:
    - src/condor_schedd.V6/qmgmt.cpp
    - src/condor_schedd.V6/schedd.cpp
    example:
    - '01/04/27 10:00:00 SetEffectiveOwner(): failed to create new User record for alice'
    - '01/04/27 10:00:00 SetAttribute(Owner): failed to create new User record for alice'
    - '01/04/27 10:00:00 Error: insert_ownerinfo(condor@family) is not allowed'

- id: submitter-disabled
  category: submit-error
  rank: general
  speaker: schedd
  source: src/condor_schedd.V6/qmgmt.cpp
  summary: The schedd rejected a submission, because an admin has disabled that user or project.
  steps:
  - do: 'See the reason, and enable the record again with -enable:'
    run: condor_qusers -long
    admin: true
  messages:
  - match: 'NewCluster(): rejecting attempt by disabled user {user} to submit'
    says: The record for {user} was disabled with condor_qusers -disable. Jobs already in the queue are not touched.
    example: '01/04/27 10:00:00 NewCluster(): rejecting attempt by disabled user alice to submit a job. over quota'
  - match:
    - 'SetAttribute(): rejecting attempt to attach a job to suspended project {name}'
    - Project {name} is suspended
    generic: true
    says: The project {name}, which the job names in ProjectName, is suspended. Use another, or ask the admin.
    example:
    - '01/04/27 10:00:00 SetAttribute(): rejecting attempt to attach a job to suspended project astro. over quota'
    - '01/04/27 10:00:00 Project astro is suspended : over quota'

- id: job-set-refused
  category: submit-error
  rank: general
  speaker: schedd
  source: src/condor_schedd.V6/qmgmt.cpp
  summary: The schedd could not create the job set that a submission asked for.
  messages:
  - match: Jobset ad for cluster {_:int} submitted without a name. Failing
    says: A job set needs a name. Give it one in the job set's description.
    example: 01/04/27 10:00:00 Jobset ad for cluster 12 submitted without a name. Failing
  - match:
    - There is already a jobset {_:int}. Failing
    - Rejecting new jobset ad because jobset_id {_:int} does not match active
    - Could not create jobset {...} jobset_id {_:int} for user
    - attempt to set secure attribute {...} in jobset {_:int}. Failing
    says: The set's ad clashes with an existing set, or does not belong to the cluster being submitted. Submit it again with htcondor jobset submit.
    example:
    - 01/04/27 10:00:00 There is already a jobset 12. Failing
    - 01/04/27 10:00:00 Rejecting new jobset ad because jobset_id 12 does not match active cluster 12
    - 01/04/27 10:00:00 Could not create jobset sweep jobset_id 12 for user alice@example.org
    - 01/04/27 10:00:00 attempt to set secure attribute AuthTokenSubject in jobset 12. Failing!

- id: late-jobs-not-made
  category: submit-error
  rank: general
  speaker: [schedd, tool]
  source: src/condor_schedd.V6/qmgmt_factory.cpp
  summary: The schedd could not create the next jobs of a late-materialization cluster.
  steps:
  - do: 'See why the cluster is paused:'
    run: condor_q -factory -wide
  messages:
  - match: failed to create ClassAd for Job {job}
    says: The submit description fails for this row, as when a file or directory is missing or an expression is bad. Jobs already made still run; mend the cause and release the cluster, or submit the rest again.
    example: '01/04/27 10:00:00 failed to create ClassAd for Job 12.0 : No such directory'
  - match:
    - failed to parse submit digest for factory
    - failed to load job factory {_:int} submit digest
    - Failed to open factory submit digest
    says: The cluster's submit digest is missing, unreadable or malformed, so no more of its jobs are made. Remove the cluster and submit the rest again.
    example:
    - '01/04/27 10:00:00 failed to parse submit digest for factory 12 : Permission denied'
    - '01/04/27 10:00:00 failed to load job factory 12 submit digest /var/lib/condor/spool/12/condor_submit.12.digest : Permission denied'
    - '01/04/27 10:00:00 Failed to open factory submit digest : No such file or directory'
  - match:
    - could not open item data file '{...}', error
    - could not initiate reading from item data file '{...}', error
    - failed to read all of the item data from '{...}', error
    says: The file with the queue statement's items is missing or unreadable. Remove the cluster and submit the rest again.
    example:
    - 01/04/27 10:00:00 could not open item data file '/var/lib/condor/spool/12/condor_submit.12.items', error = 2
    - 01/04/27 10:00:00 could not initiate reading from item data file '/var/lib/condor/spool/state', error = 5
    - 01/04/27 10:00:00 failed to read all of the item data from '/var/lib/condor/spool/state', error 5
  - match: "{is not supported by schedd job factory|' for foreach from}"
    says: The schedd takes items only from a file that condor_submit has put in SPOOL. Submit with condor_submit or the bindings rather than a digest made by hand.
    example:
    - 01/04/27 10:00:00 foreach mode 5 is not supported by schedd job factory
    - 01/04/27 10:00:00 invalid filename '-' for foreach from
    - 01/04/27 10:00:00 invalid filename '/home/alice/items' for foreach from. File must be in Spool.
  - match:
    - ERROR - JobMaterializeNextProcId is not set, aborting materalize
    - ERROR - JobMaterializeNextRow is not set, aborting materialize
    says: The cluster's ad has lost its place in the list, as after condor_qedit, so the factory is paused for good. Submit the rest again.
    speaker: schedd
    example:
    - 01/04/27 10:00:00 ERROR - JobMaterializeNextProcId is not set, aborting materalize for cluster 12
    - 01/04/27 10:00:00 ERROR - JobMaterializeNextRow is not set, aborting materialize for job 12.0 step=5, row=5
  - match: CommitTransaction() failed for cluster {_:int} rval
    says: A new job was rejected when it was committed, by a SUBMIT_REQUIREMENT or a failing JOB_TRANSFORM. The end of the line says which.
    speaker: schedd
    source: src/condor_schedd.V6/qmgmt.cpp
    example: 01/04/27 10:00:00 CommitTransaction() failed for cluster 12 rval=-1 (Submit requirement not met)
  - match: Error "{...}", Line {_:int}, include statement is not allowed in this context
    says: A late-materialization submit file may not use include, since the schedd reads it later. Put those lines in the file itself.
    speaker: daemon
    source: src/condor_utils/config.cpp
    example: 01/04/27 10:00:00 Error "digest", Line 3, include statement is not allowed in this context

- id: late-jobs-switched-off
  category: config
  rank: hint
  speaker: schedd
  source: src/condor_schedd.V6/qmgmt.cpp
  summary: Late materialization is switched off on this schedd, so existing factories make no more jobs.
  steps:
  - do: 'Check the settings:'
    run: condor_config_val -v SCHEDD_ALLOW_LATE_MATERIALIZE
    admin: true
  messages:
  - match: SCHEDD_ALLOW_LATE_MATERIALIZE is false, skipping job factory
    says: That is harmless unless users submit with max_idle or max_materialize.
    example: 01/04/27 10:00:00 SCHEDD_ALLOW_LATE_MATERIALIZE is false, skipping job factory initialization

- id: spooling-refused
  category: user-action
  rank: general
  speaker: schedd
  source: src/condor_schedd.V6/schedd.cpp
  summary: The schedd refused the files that a client tried to spool or refresh for a job.
  messages:
  - match: 'spoolJobFiles(): cannot allow stagein for job {job}, because stagein'
    says: Input can be spooled only once for a job. To change it, submit a new job.
    example: '01/04/27 10:00:00 spoolJobFiles(): cannot allow stagein for job 12.0, because stagein already finished for this job.'
  - match: Job {job} is not in hold state for spooling
    says: Files may be spooled only while the job is held with code 16. This one is held for another reason, so see its HoldReason, and submit with -spool or spool=True.
    example: 01/04/27 10:00:00 Job 12.0 is not in hold state for spooling. Do not allow stagein
  - match:
    - 'updateGSICred({_:int}): failed, job {job} does not contain a gsi credential'
    - 'updateGSICred({_:int}): failed, stat of spool dirctory for job {job} failed'
    says: Only a proxy that was spooled with the job can be refreshed this way. For other jobs, renew the file that x509userproxy names.
    example:
    - '01/04/27 10:00:00 updateGSICred(479): failed, job 12.0 does not contain a gsi credential in SPOOL'
    - '01/04/27 10:00:00 updateGSICred(479): failed, stat of spool dirctory for job 12.0 failed: 2'
  - match:
    - 'updateGSICred({_:int}): failed, job {job} not found'
    - 'generalJobFilesWorkerThread(): job ad {job} not found'
    - ({job}) Job ad disappeared after spooling but before the sandbox
    says: The job left the queue while the client was sending or fetching its files. Check condor_history; leave_in_queue keeps a finished job until its output is fetched.
    example:
    - '01/04/27 10:00:00 updateGSICred(479): failed, job 12.0 not found'
    - '01/04/27 10:00:00 generalJobFilesWorkerThread(): job ad 12.0 not found'
    - 01/04/27 10:00:00 (12.0) Job ad disappeared after spooling but before the sandbox directory could (potentially) be chowned to the user. Skipping sandbox. The job may encounter permissions problems.

- id: spool-transfer-broken
  category: undetermined
  rank: hint
  speaker: schedd
  source:
  - src/condor_schedd.V6/schedd.cpp
  - 24.0:src/condor_schedd.V6/qmgmt.cpp
  summary: A transfer between a client and the schedd's SPOOL failed, and this line does not say why.
  steps:
  - do: 'Send me the lines just above it in SchedLog, and what the client printed. Check the space too:'
    run: df -h "$(condor_config_val SPOOL)"
    admin: true
  messages:
  - match:
    - 'generalJobFilesWorkerThread(): failed to init filetransfer for job {job}'
    - 'generalJobFilesWorkerThread(): failed to send job ad for job {job}'
    - 'generalJobFilesWorkerThread(): failed to send JobAdsArrayLen'
    - Failed to receive file from client in SendSpoolFile
    says: That is condor_submit -spool, -remote or condor_transfer_data. Usually a file is missing or unreadable, SPOOL is full, or the client went away.
    example:
    - '01/04/27 10:00:00 generalJobFilesWorkerThread(): failed to init filetransfer for job 12.0'
    - '01/04/27 10:00:00 generalJobFilesWorkerThread(): failed to send job ad for job 12.0'
    - '01/04/27 10:00:00 generalJobFilesWorkerThread(): failed to send JobAdsArrayLen (5)'
    - 01/04/27 10:00:00 Failed to receive file from client in SendSpoolFile.
  - match: 'updateGSICred({_:int}): failed, job {job} - could not rename file'
    says: The job's refreshed proxy could not be put in place or read, so the job still has the old one. Send a valid proxy again.
    source: src/condor_schedd.V6/schedd.cpp
    example: '01/04/27 10:00:00 updateGSICred(479): failed, job 12.0 - could not rename file'

- id: schedd-client-unauthenticated
  category: auth
  rank: general
  speaker: schedd
  source: src/condor_schedd.V6/schedd.cpp
  summary: The schedd dropped a request, because the client failed to authenticate.
  steps:
  - do: 'Run this from the client to see which methods fail:'
    run: condor_ping -verbose -type schedd WRITE
  messages:
  - match:
    - spoolJobFiles() aborting
    - updateGSICred({_:int}) aborting
    says: Spooling files or refreshing a proxy needs an authenticated identity. The rest of the line lists each method that failed.
    example:
    - '01/04/27 10:00:00 spoolJobFiles() aborting: AUTHENTICATE:1003'
    - '01/04/27 10:00:00 updateGSICred(479) aborting: AUTHENTICATE:1003'
  - match:
    - actOnJobs() aborting
    - 'SCHEDD: authentication failed'
    says: Changing the queue, as condor_rm, condor_hold and condor_release do, needs an authenticated identity. The rest of the line lists each method that failed.
    source:
    - src/condor_schedd.V6/schedd.cpp
    - V10_0-branch:src/condor_schedd.V6/qmgmt_receivers.cpp
    example:
    - '01/04/27 10:00:00 actOnJobs() aborting: AUTHENTICATE:1003'
    - '01/04/27 10:00:00 SCHEDD: authentication failed: AUTHENTICATE:1003'
  - match:
    - 'GET_JOB_CONNECT_INFO: authentication failed'
    - getContactInfo() failed to authenticate user aborting
    - 'REASSIGN_SLOT: authentication failed'
    - 'RecycleShadow(): authentication failed'
    - 'clear_dirty_job_attrs_handler(): authentication failed'
    says: The command, such as condor_ssh_to_job or condor_now, needs to know who is asking. The rest of the line lists each method that failed.
    example:
    - '01/04/27 10:00:00 GET_JOB_CONNECT_INFO: authentication failed: AUTHENTICATE:1003'
    - '01/04/27 10:00:00 getContactInfo() failed to authenticate user aborting: AUTHENTICATE:1003'
    - '01/04/27 10:00:00 REASSIGN_SLOT: authentication failed: AUTHENTICATE:1003'
    - '01/04/27 10:00:00 RecycleShadow(): authentication failed: AUTHENTICATE:1003'
    - '01/04/27 10:00:00 clear_dirty_job_attrs_handler(): authentication failed: AUTHENTICATE:1003'

- id: job-not-reachable
  category: user-action
  rank: general
  speaker: [schedd, tool]
  source: src/condor_schedd.V6/schedd.cpp
  summary: The schedd could not connect condor_ssh_to_job or condor_tail to the job.
  messages:
  - match: Job {job} does not support remote access
    generic: true
    says: That works only for jobs that run under a starter, so not for the grid or scheduler universe.
    example: 01/04/27 10:00:00 Job 12.0 does not support remote access.
  - match: 'GET_JOB_CONNECT_INFO failed:'
    says: The job must be running, and be yours. The rest of the line gives the reason; for an interactive job that is still idle, the tool keeps trying.
    speaker: schedd
    example: '01/04/27 10:00:00 GET_JOB_CONNECT_INFO failed: No such job: 12.0'

- id: export-refused
  category: user-action
  rank: general
  speaker: schedd
  source: src/condor_schedd.V6/schedd.cpp
  summary: The schedd could not export or import the jobs that it was asked to.
  messages:
  - match: 'ExportJobs(): Multiple owners {...} and {...}, aborting'
    says: One export may hold the jobs of only one user. Narrow the constraint.
    example: '01/04/27 10:00:00 ExportJobs(): Multiple owners alice and bob, aborting'
  - match:
    - 'ExportJobs(): No clusters to export'
    - 'ExportJobs(): No valid clusters to export'
    - 'ExportJobs(): No clusters to unexport'
    - 'ExportJobs(): Ignoring missing cluster id'
    says: No cluster in the queue fits the ids or constraint given. Check them with condor_q.
    example:
    - '01/04/27 10:00:00 ExportJobs(): No clusters to export'
    - '01/04/27 10:00:00 ExportJobs(): No valid clusters to export'
    - '01/04/27 10:00:00 ExportJobs(): No clusters to unexport'
    - '01/04/27 10:00:00 ExportJobs(): Ignoring missing cluster id 12'
  - match:
    - 'ExportJobs(): Failed to initialize export job log'
    - 'ImportExportedJobResults(): Failed to initialize import job'
    says: The job_queue.log in the export directory could not be opened as the jobs' owner. The directory must exist on the access point and be theirs.
    example:
    - '01/04/27 10:00:00 ExportJobs(): Failed to initialize export job log /home/alice/out/job_queue.log'
    - '01/04/27 10:00:00 ImportExportedJobResults(): Failed to initialize import job log'

- id: now-job-failed
  category: claim
  rank: general
  speaker: schedd
  source: src/condor_schedd.V6/pccc.cpp
  summary: condor_now could not hand the vacated slots to the job, which stays idle.
  steps:
  - do: 'Check that the job is idle and fits the slots, and try again:'
    run: condor_q -better-analyze [[{job}||<job id>]]
  messages:
  - match:
    - '[now job {job}]: targeted job(s) did not vacate quickly enough'
    - '[now job {job}]: coalesce failed last retry, giving up'
    - '[now job {job}]: coalesce command timed out, failing'
    says: The jobs that were to make way did not leave in time, or the startd did not answer. They have been vacated all the same.
    example:
    - '01/04/27 10:00:00 [now job 12.0]: targeted job(s) did not vacate quickly enough, failing'
    - '01/04/27 10:00:00 [now job 12.0]: coalesce failed last retry, giving up.'
    - '01/04/27 10:00:00 [now job 12.0]: coalesce command timed out, failing'
  - match:
    - '[now job {job}]: coalesce failed'
    - given slot is not dynamic
    - all slots must have the same parent
    - 'command_coalesce_slots(): unable to coalesce any slots'
    - 'command_coalesce_slots(): unable to coalesce slots'
    - can't find slot with given claim ID
    - given slot is not claimed
    says: The slots to be merged must be claimed, dynamic, and from one partitionable slot, and together large enough for the job.
    speaker: [schedd, startd, tool]
    source:
    - src/condor_schedd.V6/pccc.cpp
    - src/condor_startd.V6/command.cpp
    example:
    - '01/04/27 10:00:00 [now job 12.0]: coalesce failed: given slot is not dynamic'
    - 01/04/27 10:00:00 given slot is not dynamic
    - 01/04/27 10:00:00 all slots must have the same parent
    - '01/04/27 10:00:00 command_coalesce_slots(): unable to coalesce any slots'
    - '01/04/27 10:00:00 command_coalesce_slots(): unable to coalesce slots'
    - 01/04/27 10:00:00 can't find slot with given claim ID
    - 01/04/27 10:00:00 given slot is not claimed
  - match:
    - '[now job {job}]: unable to find now job ad, failing'
    - '[now job {job}]: now job is no longer idle, failing'
    says: The job was started, held or removed meanwhile, so the slot was given back.
    example:
    - '01/04/27 10:00:00 [now job 12.0]: unable to find now job ad, failing'
    - '01/04/27 10:00:00 [now job 12.0]: now job is no longer idle, failing'
  - match:
    - '[now job {job}]: coalesce did not return a claim ID, failing'
    - "[now job {job}]: can't find address of startd in coalesced ad"
    - '[now job {job}]: failed to construct match record'
    - '[now job {job}]: failed to punch hole for startd'
    - '[now job {job}]: failed to start job on match'
    says: The merged slot could not be claimed for it. That machine's StartLog says why.
    example:
    - '01/04/27 10:00:00 [now job 12.0]: coalesce did not return a claim ID, failing'
    - "01/04/27 10:00:00 [now job 12.0]: can't find address of startd in coalesced ad (5: unexpected error), failing"
    - '01/04/27 10:00:00 [now job 12.0]: failed to construct match record'
    - '01/04/27 10:00:00 [now job 12.0]: failed to punch hole for startd'
    - '01/04/27 10:00:00 [now job 12.0]: failed to start job on match'

- id: schedd-limits-matches
  category: no-match
  rank: hint
  speaker: schedd
  source: src/condor_schedd.V6/schedd.cpp
  summary: The schedd is asking for no more slots just now, on purpose, so jobs stay idle.
  steps:
  - do: 'Check the settings:'
    run: condor_config_val -v CURB_MATCHMAKING MAX_CONCURRENT_UPLOADS_PER_USER RESERVED_SWAP
    admin: true
  messages:
  - match: Submitter {user} has {_:int} jobs in the transfer queue, will not request
    says: '{user} has as many jobs waiting to transfer input as MAX_CONCURRENT_UPLOADS_PER_USER allows. Matching resumes as they drain; smaller inputs or URL transfers help.'
    example: 01/04/27 10:00:00 Submitter alice has 25 jobs in the transfer queue, will not request matches this cycle.
  - match: Matchmaking curb limits evaluated to true
    says: CURB_MATCHMAKING is true, by default when the schedd is nearly always busy or its transfer queue is long. Matching resumes when the load falls.
    example: 01/04/27 10:00:00 Matchmaking curb limits evaluated to true; not offering jobs to matchmaker this round.
  - match: Skipping submitter {user} for this negotiation cycle ({...}=true)
    says: The submitter's ad has SkipMatchmaking set, as when its schedd is curbing matches, so the negotiator leaves it out of this cycle.
    speaker: negotiator
    source: src/condor_negotiator.V6/matchmaker.cpp
    example: 01/04/27 10:00:00 Skipping submitter alice for this negotiation cycle (SkipMatchmaking=true)
  - match: Swap space exhausted! No more jobs can be run
    says: A shadow ran short of memory while RESERVED_SWAP is set. Add swap, or set RESERVED_SWAP = 0.
    example: 01/04/27 10:00:00 Swap space exhausted! No more jobs can be run!

- id: request-not-a-number
  category: submit-error
  rank: outcome
  speaker: [schedd, startd]
  source:
  - src/condor_schedd.V6/schedd_negotiate.cpp
  - src/condor_startd.V6/Resource.cpp
  summary: A job was matched but cannot be given a slot, because its request for memory or disk is not a number.
  steps:
  - do: 'Look at its requests, and set them with condor_qedit:'
    run: condor_q [[{job}||<job id>]] -af:r RequestMemory RequestDisk
  messages:
  - match:
    - No memory request in job {job}, skipping match to partitionable slot {slot}
    - No memory request in incoming ad, aborting
    says: 'RequestMemory is missing, or uses an attribute that is undefined, such as MemoryUsage before the first run. Give request_memory a number, or a default with ?: .'
    example:
    - 01/04/27 10:00:00 No memory request in job 12.0, skipping match to partitionable slot slot1@ep.example.org
    - 01/04/27 10:00:00 No memory request in incoming ad, aborting...
  - match: No disk request in job {job}, skipping match to partitionable slot {slot}
    says: RequestDisk is missing, or uses an attribute that is undefined. Give request_disk a number.
    speaker: schedd
    source: src/condor_schedd.V6/schedd_negotiate.cpp
    example: 01/04/27 10:00:00 No disk request in job 12.0, skipping match to partitionable slot slot1@ep.example.org
  - match: Failed to parse attributes for request, aborting
    says: The job's RequestCpus, RequestMemory, RequestDisk or custom request does not make a valid slot here.
    speaker: startd
    source: src/condor_startd.V6/Resource.cpp
    example: 01/04/27 10:00:00 Failed to parse attributes for request, aborting

- id: negotiator-not-recognised
  category: config
  rank: general
  speaker: schedd
  source:
  - src/condor_schedd.V6/schedd.cpp
  - 24.0:src/condor_schedd.V6/schedd.cpp
  - 23.0:src/condor_schedd.V6/schedd.cpp
  summary: The schedd broke off a negotiation, because it does not recognise that negotiator.
  steps:
  - do: 'Check the settings:'
    run: condor_config_val -v FLOCK_TO FLOCK_NEGOTIATOR_HOSTS NEGOTIATOR_HOST COLLECTOR_HOST
    admin: true
  messages:
  - match:
    - Unknown negotiator {...}. Aborting negotiation
    - Unknown negotiator (host={...},tag={...}). Aborting negotiation
    - Unknown negotiator ({...}). Aborting negotiation
    - 'Warning: did not find flocking level for remote pool'
    says: With flocking, a negotiator must be the local one or that of a pool in FLOCK_TO, by name or address. A central manager with several addresses or an alias often fails that test.
    example:
    - 01/04/27 10:00:00 Unknown negotiator cm.example.org. Aborting negotiation.
    - 01/04/27 10:00:00 Unknown negotiator (host=cm.example.org,tag=cm.example.org). Aborting negotiation.
    - 01/04/27 10:00:00 Unknown negotiator (192.0.2.1). Aborting negotiation.
    - '01/04/27 10:00:00 Warning: did not find flocking level for remote pool cm.example.org'
  - match: ; that submitter was not sent to the negotiator
    says: The schedd has not advertised that submitter to that pool lately, so the negotiator's ad is old, as after a restart or when flocking has been scaled back. Once is harmless.
    source:
    - src/condor_schedd.V6/schedd.cpp
    - 24.0:src/condor_schedd.V6/schedd.cpp
    example:
    - 01/04/27 10:00:00 Remote negotiator cm.example.org is trying to negotiate with submitter alice; that submitter was not sent to the negotiator, so aborting the negotiation attempt.
    - 01/04/27 10:00:00 Remote negotiator (host=cm.example.org, pool=cm.example.org) is trying to negotiate with submitter alice; that submitter was not sent to the negotiator, so aborting the negotiation attempt.
  - match:
    - Negotiator hostname lookup failed
    - gethostbyname for local negotiator ({...}) failed
    says: The schedd cannot look up its own pool's negotiator. Check DNS and NEGOTIATOR_HOST.
    source: 23.0:src/condor_schedd.V6/schedd.cpp
    example:
    - 01/04/27 10:00:00 Negotiator hostname lookup failed!
    - 01/04/27 10:00:00 gethostbyname for local negotiator (cm.example.org) failed! Aborting negotiation.

- id: negotiation-cut-short
  category: network
  rank: symptom
  speaker: negotiator
  source: src/condor_schedd.V6/schedd_negotiate.cpp
  summary: The connection between the schedd and the negotiator broke during a negotiation, which is tried again in the next cycle.
  explanation: 'Now and then that does no harm. If it happens in every cycle, no job is matched: usually the schedd is too busy to answer within NEGOTIATOR_TIMEOUT (30 s).'
  steps:
  - do: "Read the other daemon's log for that time, and see how busy the schedd is:"
    run: condor_status -schedd -af Name RecentDaemonCoreDutyCycle
    admin: true
  messages:
  - match:
    - Can't send NO_MORE_JOBS to mgr
    - Can't send JOB_INFO to mgr
    - Can't send job ad to mgr
    - Can't send job eom to mgr
    - Can't receive request from negotiator
    - Can't receive reject reason from negotiator
    - Can't get my reject ad from negotiator
    - Can't receive num_resource_reqs_to_send from negotiator
    - Can't receive ClaimId from negotiator
    - Can't get my match ad from negotiator
    generic: true
    says: 'The negotiator hung up: it timed out, reached its time limit, or restarted.'
    speaker: schedd
    example:
    - 01/04/27 10:00:00 Can't send NO_MORE_JOBS to mgr
    - 01/04/27 10:00:00 Can't send JOB_INFO to mgr
    - 01/04/27 10:00:00 Can't send job ad to mgr
    - 01/04/27 10:00:00 Can't send job eom to mgr
    - 01/04/27 10:00:00 Can't receive request from negotiator
    - 01/04/27 10:00:00 Can't receive reject reason from negotiator
    - 01/04/27 10:00:00 Can't get my reject ad from negotiator
    - 01/04/27 10:00:00 Can't receive num_resource_reqs_to_send from negotiator
    - 01/04/27 10:00:00 Can't receive ClaimId from negotiator
    - 01/04/27 10:00:00 Can't get my match ad from negotiator
  - match:
    - Can't receive negotiation header from
    - No EOM in NEGOTIATE from
    - Can't receive negotiation header
    - Can't receive owner/EOM from manager
    - Can't receive owner from manager
    - Can't receive sig attrs from manager
    generic: true
    says: The negotiator connected and then sent nothing usable, having given up or restarted.
    speaker: schedd
    source:
    - src/condor_schedd.V6/schedd.cpp
    - 24.0:src/condor_schedd.V6/schedd.cpp
    - 23.0:src/condor_schedd.V6/schedd.cpp
    example:
    - 01/04/27 10:00:00 Can't receive negotiation header from cm.example.org
    - 01/04/27 10:00:00 No EOM in NEGOTIATE from cm.example.org
    - 01/04/27 10:00:00 Can't receive negotiation header
    - 01/04/27 10:00:00 Can't receive owner/EOM from manager
    - 01/04/27 10:00:00 Can't receive owner from manager
    - 01/04/27 10:00:00 Can't receive sig attrs from manager
  - match:
    - Failed to get reply from schedd
    - Failed to send SEND_JOB_INFO/eom
    - Failed to send SEND_RESOURCE_REQUEST_LIST/{_:int}/eom
    - JOB_INFO command not followed by ad/eom
    - Got illegal command {_:int} from schedd
    - Could not send rejection
    - Could not send PERMISSION
    - Could not send END_NEGOTIATE/eom
    generic: true
    says: The schedd stopped answering or hung up, so that submitter gets nothing more in this cycle.
    source:
    - src/condor_negotiator.V6/matchmaker_negotiate.cpp
    - src/condor_negotiator.V6/matchmaker.cpp
    example:
    - 01/04/27 10:00:00 Failed to get reply from schedd
    - 01/04/27 10:00:00 Failed to send SEND_JOB_INFO/eom
    - 01/04/27 10:00:00 Failed to send SEND_RESOURCE_REQUEST_LIST/5/eom
    - 01/04/27 10:00:00 JOB_INFO command not followed by ad/eom
    - 01/04/27 10:00:00 Got illegal command 5 from schedd
    - 01/04/27 10:00:00 Could not send rejection
    - 01/04/27 10:00:00 Could not send PERMISSION
    - 01/04/27 10:00:00 Could not send END_NEGOTIATE/eom
  - match:
    - Failed to send NEGOTIATE command to
    - Failed to send negotiation header to
    - Failed to send submitterName/eom to
    - Failed to send submitterName to
    - Failed to send significant attrs to
    generic: true
    says: 'The negotiator could not begin. If it is not a time-out, the schedd refused it: check ALLOW_NEGOTIATOR there.'
    source:
    - src/condor_negotiator.V6/matchmaker.cpp
    - 23.0:src/condor_negotiator.V6/matchmaker.cpp
    example:
    - 01/04/27 10:00:00 Failed to send NEGOTIATE command to alice@example.org at <192.0.2.9:9618>
    - 01/04/27 10:00:00 Failed to send negotiation header to <192.0.2.9:9618>
    - 01/04/27 10:00:00 Failed to send submitterName/eom to <192.0.2.9:9618>
    - 01/04/27 10:00:00 Failed to send submitterName to <192.0.2.9:9618>
    - 01/04/27 10:00:00 Failed to send significant attrs to <192.0.2.9:9618>
  - match:
    - Failed to prefetch resource request lists for {user}
    - Timeout when prefetching from {...}; will skip this schedd for the
    - Failure when waiting on results of negotiations sessions
    - Error when prefetching from {...}; will skip this schedd for the
    - At end of the prefetch cycle, still waiting on response from
    - There were {_:int} prefetches in progress when timeout limit was reached
    - Prefetch cycle hit deadline of
    generic: true
    says: The negotiator fetches requests from all schedds ahead of time, within NEGOTIATOR_PREFETCH_REQUESTS_MAX_TIME, and a schedd was too slow. It is asked again in its ordinary turn.
    source: src/condor_negotiator.V6/matchmaker.cpp
    example:
    - 01/04/27 10:00:00 Failed to prefetch resource request lists for alice(<192.0.2.9:9618>).
    - 01/04/27 10:00:00 Timeout when prefetching from <192.0.2.9:9618>; will skip this schedd for the remainder of prefetch cycle.
    - 01/04/27 10:00:00 Failure when waiting on results of negotiations sessions (Permission denied, errno=13).
    - 01/04/27 10:00:00 Error when prefetching from <192.0.2.9:9618>; will skip this schedd for the remainder of prefetch cycle.
    - 01/04/27 10:00:00 At end of the prefetch cycle, still waiting on response from example; giving up and invalidating socket.
    - 01/04/27 10:00:00 There were 5 prefetches in progress when timeout limit was reached.
    - 01/04/27 10:00:00 Prefetch cycle hit deadline of 60; skipping remaining submitters.

- id: claim-not-made
  category: claim
  rank: outcome
  speaker: schedd
  source: src/condor_schedd.V6/schedd.cpp
  summary: The schedd could not make use of a slot that it was matched with, so the job stays idle and is matched again.
  steps:
  - do: If it keeps happening, read that machine's StartLog for the same time.
    admin: true
  messages:
  - match: Timed out requesting claim {...} after REQUEST_CLAIM_TIMEOUT={_:int} seconds
    says: 'The startd did not answer within REQUEST_CLAIM_TIMEOUT: the job being preempted is still retiring, or the machine is unreachable.'
    example: 01/04/27 10:00:00 Timed out requesting claim slot1@ep.example.org after REQUEST_CLAIM_TIMEOUT=1800 seconds.
  - match: Failed to start job for {...}; relinquishing
    says: The job could not be started on the claim, so the schedd gave the slot back. The lines above say why.
    example: 01/04/27 10:00:00 Failed to start job for slot1@ep.example.org; relinquishing
  - match:
    - Failed to {...} job when requesting claim
    - "ERROR: Failed to get classad for job {job}, can't spawn {...}, aborting"
    - Failed to expand job ad when switching shadow {_:int} to new job {job}
    says: The job left the queue meanwhile, or has a $$() macro that this slot cannot fill. See its HoldReason.
    example:
    - 01/04/27 10:00:00 Failed to expand job when requesting claim slot1@ep.example.org
    - "01/04/27 10:00:00 ERROR: Failed to get classad for job 12.0, can't spawn shadow, aborting"
    - 01/04/27 10:00:00 Failed to expand job ad when switching shadow 41 to new job 12.0
  - match: 'WARNING: IpVerify::PunchHole error for {...}: job {job} may fail to execute'
    says: The schedd could not grant that startd temporary READ access, so the job may fail to start unless ALLOW_READ already covers it.
    example: '01/04/27 10:00:00 WARNING: IpVerify::PunchHole error for execute-side@matchsession: job 12.0 may fail to execute'
  - match: Can't find address of startd in {match |}ad
    says: The slot's ad has no usable MyAddress. Check that machine's network settings.
    source: src/condor_schedd.V6/dedicated_scheduler.cpp
    example:
    - "01/04/27 10:00:00 Can't find address of startd in match ad:"
    - "01/04/27 10:00:00 Can't find address of startd in ad:"
  - match: DIRECT_ATTACH claim doesn't have security session, ignoring
    says: A startd attached itself directly with a claim that has no security session. Set SEC_ENABLE_MATCH_PASSWORD_AUTHENTICATION = True there.
    example: 01/04/27 10:00:00 DIRECT_ATTACH claim doesn't have security session, ignoring

- id: match-session-not-made
  category: auth
  rank: hint
  speaker: [schedd, startd]
  source:
  - src/condor_schedd.V6/schedd.cpp
  - src/condor_startd.V6/claim.cpp
  summary: The schedd and startd could not set up the security session that comes with a match, so they must authenticate in the ordinary way.
  steps:
  - do: 'Check the settings:'
    run: condor_config_val -v SEC_ENABLE_MATCH_PASSWORD_AUTHENTICATION SEC_DEFAULT_CRYPTO_METHODS
    admin: true
  messages:
  - match: 'SEC_ENABLE_MATCH_PASSWORD_AUTHENTICATION: failed to create'
    says: That is harmless if they share another method. If claims fail, compare their versions and their lists of ciphers.
    example:
    - '01/04/27 10:00:00 SEC_ENABLE_MATCH_PASSWORD_AUTHENTICATION: failed to create security session for <192.0.2.7:9618>#1798907884#1#..., so will try to obtain a new security session'
    - '01/04/27 10:00:00 SEC_ENABLE_MATCH_PASSWORD_AUTHENTICATION: failed to create security session for claim id example'

- id: scheduler-job-not-started
  category: submit-error
  rank: general
  speaker: schedd
  source: src/condor_schedd.V6/schedd.cpp
  summary: The schedd could not start a scheduler or local universe job, such as a DAGMan.
  messages:
  - match:
    - The schedd's {...} attribute could not be evaluated for job {job}
    - The {...} attribute for job {job} did not evaluate
    says: START_LOCAL_UNIVERSE, START_SCHEDULER_UNIVERSE or the job's requirements came out UNDEFINED. They are evaluated against the schedd's ad, which has none of a slot's attributes.
    example:
    - 01/04/27 10:00:00 The schedd's StartLocalUniverse attribute could not be evaluated for job 12.0. Unable to start job
    - 01/04/27 10:00:00 The Requirements attribute for job 12.0 did not evaluate. Unable to start job

- id: scheduler-job-files
  category: file-access
  rank: general
  speaker: schedd
  source: src/condor_schedd.V6/schedd.cpp
  summary: The schedd could not open a file or directory of a scheduler universe job, such as a DAGMan, so it did not start.
  steps:
  - do: "Check that it exists on the access point, and that the job's owner may use it:"
    run: namei -l [[{file}||<path>]]
  messages:
  - match: 'Error: chdir({file}) failed'
    says: That is the job's initial working directory.
    example: '01/04/27 10:00:00 Error: chdir(/home/alice/run) failed: No such file or directory'
  - match: Open of {file} failed, errno
    generic: true
    says: That is the job's input, output or error file. Errno 2 means a missing directory, 13 no permission, and 122 a full quota.
    example: 01/04/27 10:00:00 Open of /home/alice/run/a.dag.lib.out failed, errno 13

- id: schedd-helper-missing
  category: config
  rank: general
  speaker: schedd
  source: src/condor_schedd.V6/grid_universe.cpp
  summary: The schedd cannot start a helper that some jobs need, because its setting is empty or wrong.
  steps:
  - do: 'Check the settings:'
    run: condor_config_val -v GRIDMANAGER GRIDMANAGER_ARGS STARTER_LOCAL STARTD
    admin: true
  messages:
  - match:
    - ERROR - GRIDMANAGER not defined in config file
    - 'ERROR: failed to parse gridmanager args'
    says: Grid universe jobs stay idle until GRIDMANAGER names condor_gridmanager and GRIDMANAGER_ARGS parses.
    example:
    - 01/04/27 10:00:00 ERROR - GRIDMANAGER not defined in config file
    - '01/04/27 10:00:00 ERROR: failed to parse gridmanager args: unbalanced quote'
  - match:
    - "Can't start local universe job {job}: STARTER_LOCAL not defined"
    - "Can't find path to STARTD daemon in config file: unable to"
    says: Local universe jobs need STARTER_LOCAL, normally $(SBIN)/condor_starter, and the STARTD path left at its default.
    source:
    - 24.0:src/condor_schedd.V6/schedd.cpp
    - src/condor_schedd.V6/schedd.cpp
    example:
    - "01/04/27 10:00:00 Can't start local universe job 12.0: STARTER_LOCAL not defined!"
    - "01/04/27 10:00:00 Can't find path to STARTD daemon in config file: unable to run local universe jobs"
  - match: "{condor_shadow that will work, aborting|do not have a daemon-core-based shadow|Can't find a shadow with HasMPI}"
    says: No program in SHADOW_LIST supports this job. Run condor_shadow -classad by hand to see whether it starts; the standard universe is gone.
    source:
    - V9_0-branch:src/condor_schedd.V6/schedd.cpp
    - V9_0-branch:src/condor_schedd.V6/dedicated_scheduler.cpp
    example:
    - 01/04/27 10:00:00 Trying to run a STANDARD job but you do not have a condor_shadow that will work, aborting.
    - 01/04/27 10:00:00 Trying to run a VANILLA job, but you do not have a daemon-core-based shadow, aborting.
    - 01/04/27 10:00:00 Trying to run a JAVA job but you do not have a condor_shadow that will work, aborting.
    - 01/04/27 10:00:00 Trying to run a MPI job but you do not have a condor_shadow that will work, aborting.
    - 01/04/27 10:00:00 Trying to run a VM job but you do not have a condor_shadow that will work, aborting.
    - 01/04/27 10:00:00 Trying to reconnect but you do not have a condor_shadow that will work, aborting.
    - "01/04/27 10:00:00 ERROR: Can't find a shadow with HasMPI -- can't spawn MPI jobs, aborting"
    - "01/04/27 10:00:00 ERROR: Can't find a shadow with HasMPI -- can't run MPI jobs!"

- id: shadow-mismatch
  category: daemon-failure
  speaker: schedd
  source:
  - src/condor_schedd.V6/schedd.cpp
  - src/condor_schedd.V6/dedicated_scheduler.cpp
  explains: [daemon-fatal-exit, daemon-restarting, fatal-error, daemon-not-found, cannot-connect, service-failed]
  summary: The schedd stopped because a shadow did not understand how it was started.
  steps:
  - do: 'Check that both are from one installation, then restart HTCondor:'
    run: condor_config_val -v SHADOW SCHEDD; condor_version
    admin: true
  messages:
  - match: ' exited with incorrect usage!'
    generic: true
    says: That happens when condor_shadow is of another version than the running schedd, as halfway through an upgrade.
    example:
    - 01/04/27 10:00:00 ERROR "Shadow exited with incorrect usage!" at line 15309 in file schedd.cpp
    - 01/04/27 10:00:00 ERROR "shadow exited with incorrect usage!" at line 1009 in file dedicated_scheduler.cpp
    - 01/04/27 10:00:00 ERROR "Transfer shadow (12.0) exited with incorrect usage!" at line 15031 in file schedd.cpp

- id: shadow-odd-status
  category: daemon-failure
  rank: outcome
  confidence: likely
  speaker: schedd
  source:
  - src/condor_schedd.V6/schedd.cpp
  - src/condor_schedd.V6/dedicated_scheduler.cpp
  summary: A shadow exited with a status that the schedd does not know, so it counts as a shadow exception and the job goes back to idle.
  steps:
  - do: 'Read ShadowLog for that pid, and run the shadow by hand to see whether it starts:'
    run: '"$(condor_config_val SHADOW)" -classad'
    admin: true
  messages:
  - match: ' exited with unknown value'
    says: Shadows use 4, 44 and 100 upwards. Status 1 usually means that it could not read the configuration, and 127 a missing library, as during an upgrade. It is not the job's exit code.
    example:
    - '01/04/27 10:00:00 ERROR: Shadow exited with unknown value 127!'
    - '01/04/27 10:00:00 ERROR: Shadow exited with unknown value!'
    - 01/04/27 10:00:00 Transfer shadow (12.0) exited with unknown value 5!

- id: scheduler-job-killed
  category: job-crash
  rank: outcome
  speaker: schedd
  source: src/condor_schedd.V6/schedd.cpp
  summary: A scheduler universe job, such as a DAGMan, was killed on the access point.
  steps:
  - do: 'Read the end of its own log (the .dagman.out file), and ask the kernel:'
    run: dmesg -T | grep -i 'killed process'
  messages:
  - match: scheduler universe job ({job}) pid {_:int} died with
    says: Signal 9 is a removal, a shutdown or the kernel's out-of-memory killer; 11 or 6 is a crash. A DAGMan is normally started again and recovers.
    example: 01/04/27 10:00:00 scheduler universe job (12.0) pid 41 died with signal 9 (Killed)
  - match: Scheduler universe job pid {_:int} killed because it was hung - will
    says: It sent no keep-alive for NOT_RESPONDING_TIMEOUT, usually because it was blocked on a file system. The schedd starts it again.
    example: 01/04/27 10:00:00 Scheduler universe job pid 4100 killed because it was hung - will restart

- id: start-limit-cost
  category: config
  rank: hint
  speaker: schedd
  source: src/condor_schedd.V6/qmgmt_startup_limits.cpp
  summary: A limit on the rate of job starts has a cost expression that is not a number for some job, so such jobs cost 1.
  messages:
  - match: StartupLimit cost expression evaluation failed tag={...} uuid={...} expr
    says: 'It probably uses an attribute that the job or slot lacks. Give that a default with ?: .'
    example: 01/04/27 10:00:00 StartupLimit cost expression evaluation failed tag=gpu uuid=0a1b expr=RequestGPUs; defaulting cost to 1.0 (future failures suppressed)

- id: credmon-not-ready
  category: credential
  speaker: schedd
  source: src/condor_schedd.V6/schedd_main.cpp
  explains: [daemon-fatal-exit, daemon-restarting, fatal-error, daemon-not-found, cannot-connect, service-failed]
  summary: The schedd stopped, because the Kerberos credential monitor did not report ready within ten minutes.
  steps:
  - do: 'Check that the credmon is in DAEMON_LIST and running, and read its log:'
    run: ls -l "$(condor_config_val SEC_CREDENTIAL_DIRECTORY_KRB)"
    admin: true
  messages:
  - match: User credentials unavailable after 10 minutes
    says: With SEC_CREDENTIAL_DIRECTORY_KRB set, the schedd waits for the file CREDMON_COMPLETE there. Unset it if you use no Kerberos credmon.
    example: 01/04/27 10:00:00 ERROR "User credentials unavailable after 10 minutes" at line 119 in file schedd_main.cpp

- id: parallel-job-delayed
  category: no-match
  rank: hint
  speaker: schedd
  source: src/condor_schedd.V6/dedicated_scheduler.cpp
  summary: The dedicated scheduler cannot give a parallel universe job its slots just now.
  steps:
  - do: 'See which slots name this schedd:'
    run: condor_status -af Name DedicatedScheduler ParallelSchedulingGroup State
    admin: true
  messages:
  - match: Job requested parallel scheduling groups, but no groups found
    says: The job sets WantParallelSchedulingGroups, and no slot advertises ParallelSchedulingGroup. Add it to STARTD_ATTRS on the machines, or drop the request.
    example: 01/04/27 10:00:00 Job requested parallel scheduling groups, but no groups found
  - match:
    - "ERROR: Can't get resources, aborting handleDedicatedJobs"
    - Unable to run query
    - DedicatedScheduler could not query Collector
    generic: true
    says: It could not query the collector for its slots, and tries again later. Check that condor_status works on the access point.
    example:
    - "01/04/27 10:00:00 ERROR: Can't get resources, aborting handleDedicatedJobs"
    - 01/04/27 10:00:00 Unable to run query DedicatedScheduler
    - 01/04/27 10:00:00 DedicatedScheduler could not query Collector
  - match: Resource {slot} has been unused for {_:int} seconds, limit is {_:int}, releasing
    says: It held {slot} idle while gathering enough slots for a job, and gave it back after UNUSED_CLAIM_TIMEOUT. Raise that if large jobs never start.
    example: 01/04/27 10:00:00 Resource slot1@ep.example.org has been unused for 620 seconds, limit is 600, releasing
  - match:
    - 'WARNING: match rec not found for new dynamic slot {slot} -- ignoring'
    - 'WARNING: claim id not found for new dynamic slot {slot} -- ignoring'
    says: A new dynamic slot appeared that it has no claim for, as after a restart, so it leaves that one out. That is harmless unless the job never starts.
    example:
    - '01/04/27 10:00:00 WARNING: match rec not found for new dynamic slot slot1@ep.example.org -- ignoring this resource'
    - '01/04/27 10:00:00 WARNING: claim id not found for new dynamic slot slot1@ep.example.org -- ignoring this resource'
  - match:
    - "ERROR: Can't compute schedule, aborting handleDedicatedJobs"
    - "ERROR: Can't spawn jobs, aborting handleDedicatedJobs"
    - "ERROR: Can't request resources, aborting handleDedicatedJobs"
    - "ERROR: Can't preempt resources, aborting handleDedicatedJobs"
    says: One round of scheduling was abandoned, and the next follows shortly. The lines above say why.
    example:
    - "01/04/27 10:00:00 ERROR: Can't compute schedule, aborting handleDedicatedJobs"
    - "01/04/27 10:00:00 ERROR: Can't spawn jobs, aborting handleDedicatedJobs"
    - "01/04/27 10:00:00 ERROR: Can't request resources, aborting handleDedicatedJobs"
    - "01/04/27 10:00:00 ERROR: Can't preempt resources, aborting handleDedicatedJobs"

- id: parallel-job-lost
  category: disconnect
  rank: outcome
  speaker: schedd
  source: src/condor_schedd.V6/dedicated_scheduler.cpp
  summary: The dedicated scheduler lost touch with a machine of a parallel universe job.
  steps:
  - do: Check that the machine is up and in the pool. If one node is lost, the whole job starts again.
    admin: true
  messages:
  - match:
    - "Dedicated Scheduler:: couldn't find machine {...} to reconnect to"
    - 'Dedicated Scheduler:: failed to reconnect job {job} to {...}, because'
    says: After a restart the schedd could not reconnect to that node, since its slot is no longer in the collector or its claim is unknown.
    example:
    - "01/04/27 10:00:00 Dedicated Scheduler:: couldn't find machine slot1@ep.example.org to reconnect to"
    - '01/04/27 10:00:00 Dedicated Scheduler:: failed to reconnect job 12.0 to slot1@ep.example.org, because claimid is missing'
  - match:
    - 'ERROR in releaseClaim(): canot connect to startd'
    - "ERROR in deactivateClaim(): Couldn't connect to startd"
    - "ERROR in deactivateClaim(): Can't start command to startd"
    - "ERROR in deactivateClaim(): Can't code ClaimId"
    - "ERROR in deactivateClaim(): Can't send EOM"
    says: It could not reach the startd to end a claim, so the slot stays claimed until the lease runs out.
    example:
    - '01/04/27 10:00:00 ERROR in releaseClaim(): canot connect to startd <192.0.2.9:9618>'
    - "01/04/27 10:00:00 ERROR in deactivateClaim(): Couldn't connect to startd."
    - "01/04/27 10:00:00 ERROR in deactivateClaim(): Can't start command to startd"
    - "01/04/27 10:00:00 ERROR in deactivateClaim(): Can't code ClaimId (<192.0.2.7:9618>#1798907884#1#...)"
    - "01/04/27 10:00:00 ERROR in deactivateClaim(): Can't send EOM"
  - match:
    - "ERROR in DedicatedScheduler::giveMatches: can't find cluster"
    - 'ERROR in DedicatedScheduler::giveMatches: incorrect ClaimId'
    says: The job's shadow asked for its slots after the schedd had given them up, as when the job was removed. The shadow exits.
    example:
    - "01/04/27 10:00:00 ERROR in DedicatedScheduler::giveMatches: can't find cluster 12 in allocation table - aborting"
    - '01/04/27 10:00:00 ERROR in DedicatedScheduler::giveMatches: incorrect ClaimId (<192.0.2.7:9618>#1798907884#1#...) given for cluster 12 - aborting (expecting: example)'
