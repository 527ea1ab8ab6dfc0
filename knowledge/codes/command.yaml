# The numbers of the commands that tools and daemons send each other, as seen in PERMISSION DENIED lines.
codes:
- value: 0
  name: UPDATE_STARTD_AD
  meaning: A startd sends the collector the current state of its slots.
  detail: The sender needs ADVERTISE_STARTD access.

- value: 1
  name: UPDATE_SCHEDD_AD
  meaning: A schedd tells the collector about itself.
  detail: The sender needs ADVERTISE_SCHEDD access.

- value: 2
  name: UPDATE_MASTER_AD
  meaning: A master tells the collector about itself.
  detail: The sender needs ADVERTISE_MASTER access.

- value: 5
  name: QUERY_STARTD_ADS
  meaning: A tool such as condor_status asks the collector for the slots.
  detail: The sender needs READ access.

- value: 6
  name: QUERY_SCHEDD_ADS
  meaning: A client asks the collector for the schedds.
  detail: The sender needs READ access.

- value: 7
  name: QUERY_MASTER_ADS
  meaning: A client asks the collector for the masters.
  detail: The sender needs READ access.

- value: 10
  name: QUERY_STARTD_PVT_ADS
  meaning: The negotiator asks the collector for the private ads that it needs to hand out slots.
  detail: The sender needs NEGOTIATOR access.

- value: 11
  name: UPDATE_SUBMITTOR_AD
  meaning: A schedd tells the collector how many jobs a user has waiting and running.
  detail: The sender needs ADVERTISE_SCHEDD access.

- value: 12
  name: QUERY_SUBMITTOR_ADS
  meaning: A client asks the collector for the users who have jobs.
  detail: The sender needs READ access.

- value: 13
  name: INVALIDATE_STARTD_ADS
  meaning: A startd tells the collector to forget its slots.
  detail: The sender needs ADVERTISE_STARTD access.

- value: 14
  name: INVALIDATE_SCHEDD_ADS
  meaning: A schedd tells the collector to forget it.
  detail: The sender needs ADVERTISE_SCHEDD access.

- value: 15
  name: INVALIDATE_MASTER_ADS
  meaning: A master tells the collector to forget it.
  detail: The sender needs ADVERTISE_MASTER access.

- value: 19
  name: UPDATE_COLLECTOR_AD
  meaning: A collector sends an ad about itself.
  detail: The sender needs DAEMON access.

- value: 48
  name: QUERY_ANY_ADS
  meaning: A client asks the collector for ads of any type.
  detail: The sender needs READ access.

- value: 49
  name: UPDATE_NEGOTIATOR_AD
  meaning: The negotiator tells the collector about itself.
  detail: The sender needs NEGOTIATOR access.

- value: 50
  name: QUERY_NEGOTIATOR_ADS
  meaning: A client asks the collector for the negotiator.
  detail: The sender needs READ access.

- value: 53
  name: QUERY_MULTIPLE_ADS
  meaning: A client asks the collector for several types of ad in one query.
  detail: The sender needs READ access.

- value: 54
  name: QUERY_MULTIPLE_PVT_ADS
  meaning: The negotiator asks the collector for several types of ad, with their private parts.
  detail: The sender needs NEGOTIATOR access.

- value: 58
  name: UPDATE_AD_GENERIC
  meaning: A daemon sends the collector an ad of a type that has no command of its own.
  detail: The sender needs DAEMON access.

- value: 60
  name: UPDATE_STARTD_AD_WITH_ACK
  meaning: A startd sends the collector its slots and waits for a receipt.
  detail: The sender needs ADVERTISE_STARTD access.

- value: 67
  name: CCB_REGISTER
  meaning: A daemon behind a firewall or NAT registers with the connection broker, CCB.
  detail: The sender needs DAEMON access.

- value: 68
  name: CCB_REQUEST
  meaning: A client asks the connection broker, CCB, to have a daemon connect back to it.
  detail: The sender needs READ access.

- value: 77
  name: UPDATE_ACCOUNTING_AD
  meaning: The negotiator sends the collector its record of each user's usage.
  detail: The sender needs NEGOTIATOR access.

- value: 403
  name: DEACTIVATE_CLAIM
  meaning: The shadow tells the startd to stop the job gracefully.
  detail: The sender needs DAEMON access.

- value: 404
  name: DEACTIVATE_CLAIM_FORCIBLY
  meaning: The shadow tells the startd to end the run at once.
  detail: It is also sent after a job ends normally, so it is no sign of trouble. The sender needs DAEMON access.

- value: 416
  name: NEGOTIATE
  meaning: The negotiator asks a schedd which jobs need slots.
  detail: The sender needs NEGOTIATOR access.

- value: 421
  name: RESCHEDULE
  meaning: A tool or daemon asks for matchmaking to start soon, as after a submission.
  detail: The sender needs DAEMON or WRITE access.

- value: 440
  name: MATCH_INFO
  meaning: The negotiator lets a startd know that one of its slots was matched.
  detail: The sender needs NEGOTIATOR access.

- value: 441
  name: ALIVE
  meaning: The schedd and the startd confirm that a claim is still in use.
  detail: The sender needs DAEMON or READ access.

- value: 442
  name: REQUEST_CLAIM
  meaning: A schedd asks a startd for a slot that it was matched with.
  detail: The sender needs DAEMON access.

- value: 443
  name: RELEASE_CLAIM
  aliases: [VACATE_SERVICE]
  meaning: The schedd or the startd tells the other that a claim has ended.
  detail: This is routine and does not mean that a job was evicted. Schedds up to 7.1.2 log it as VACATE_SERVICE. The sender needs DAEMON or READ access.

- value: 444
  name: ACTIVATE_CLAIM
  meaning: The shadow asks the startd to run a job on a claimed slot.
  detail: The sender needs DAEMON access.

- value: 447
  name: VACATE_ALL_CLAIMS
  meaning: condor_vacate tells a startd to evict all its jobs.
  detail: The sender needs ADMINISTRATOR access.

- value: 451
  name: GET_PRIORITY
  meaning: condor_userprio asks the negotiator for user priorities.
  detail: The sender needs READ access.

- value: 453
  name: RESTART
  meaning: condor_restart tells the master to restart the daemons.
  detail: The sender needs ADMINISTRATOR access.

- value: 454
  name: DAEMONS_OFF
  meaning: condor_off tells the master to stop the daemons.
  detail: The sender needs ADMINISTRATOR access.

- value: 455
  name: DAEMONS_ON
  meaning: condor_on tells the master to start the daemons.
  detail: The sender needs ADMINISTRATOR access.

- value: 459
  name: SET_PRIORITYFACTOR
  meaning: condor_userprio tells the negotiator to change a user's priority factor.
  detail: The sender needs WRITE access.

- value: 478
  name: ACT_ON_JOBS
  meaning: A tool such as condor_rm, condor_hold or condor_release asks the schedd to act on jobs.
  detail: The sender needs WRITE access.

- value: 479
  name: STORE_CRED
  meaning: A client stores a password, token or ticket with a daemon.
  detail: The sender needs WRITE access.

- value: 488
  name: SPOOL_JOB_FILES_WITH_PERMS
  meaning: A remote submission copies its input files to the schedd.
  detail: The sender needs WRITE access.

- value: 489
  name: TRANSFER_DATA_WITH_PERMS
  meaning: condor_transfer_data collects a job's output from the schedd.
  detail: The sender needs WRITE access.

- value: 497
  name: STORE_POOL_CRED
  meaning: A client stores the pool password.
  detail: The sender needs ADMINISTRATOR access.

- value: 507
  name: TRANSFER_QUEUE_REQUEST
  meaning: A shadow asks the schedd for a place in the file transfer queue.
  detail: The sender needs WRITE access.

- value: 509
  name: GET_JOB_CONNECT_INFO
  meaning: condor_ssh_to_job or condor_tail asks the schedd how to reach a running job.
  detail: The sender needs WRITE access.

- value: 512
  name: DRAIN_JOBS
  meaning: condor_drain or the defrag daemon tells a startd to drain.
  detail: The sender needs ADMINISTRATOR access.

- value: 516
  name: QUERY_JOB_ADS
  meaning: condor_q asks the schedd for its jobs.
  detail: The sender needs READ access.

- value: 519
  name: QUERY_JOB_ADS_WITH_AUTH
  meaning: condor_q authenticates and then asks the schedd for its jobs.
  detail: The sender needs READ access.

- value: 1111
  name: QMGMT_READ_CMD
  aliases: [QMGMT_CMD]
  meaning: A client connects to the job queue in order to read it.
  detail: In older versions this number, as QMGMT_CMD, covered changes to the queue too. The sender needs READ access.

- value: 1112
  name: QMGMT_WRITE_CMD
  meaning: A client such as condor_submit, condor_qedit or a shadow connects to the job queue in order to change it.
  detail: The sender needs WRITE access.

- value: 60000
  name: DC_RAISESIGNAL
  meaning: One daemon sends a signal to another.
  detail: The sender needs DAEMON access.

- value: 60004
  name: DC_RECONFIG
  meaning: A daemon is told to read its configuration again.
  detail: The sender needs ADMINISTRATOR access.

- value: 60005
  name: DC_OFF_GRACEFUL
  meaning: A daemon is told to shut down gracefully.
  detail: The sender needs ADMINISTRATOR access.

- value: 60006
  name: DC_OFF_FAST
  meaning: A daemon is told to shut down fast.
  detail: The sender needs ADMINISTRATOR access.

- value: 60007
  name: DC_CONFIG_VAL
  meaning: condor_config_val asks a running daemon for a setting.
  detail: The sender needs READ access.

- value: 60008
  name: DC_CHILDALIVE
  meaning: A daemon lets its parent know that it is still alive.
  detail: If this is denied, the parent will in time take the daemon for hung and kill it. The sender needs DAEMON access.

- value: 60010
  name: DC_AUTHENTICATE
  meaning: A client opens a security session in order to send another command.
  detail: The other command is the one to look at.

- value: 60011
  name: DC_NOP
  meaning: A client tests its connection to a daemon, and nothing else happens.

- value: 60012
  name: DC_RECONFIG_FULL
  meaning: condor_reconfig tells a daemon to read its configuration again.
  detail: The sender needs ADMINISTRATOR access.

- value: 60013
  name: DC_FETCH_LOG
  meaning: condor_fetchlog asks a daemon for a log file.
  detail: The sender needs ADMINISTRATOR access.

- value: 60014
  name: DC_INVALIDATE_KEY
  meaning: One side tells the other to drop a security session.
  detail: This is routine after a restart.
  versions: until 25.10.1

- value: 60015
  name: DC_OFF_PEACEFUL
  meaning: A daemon is told to shut down once its jobs have ended.
  detail: The sender needs ADMINISTRATOR access.

- value: 60016
  name: DC_SET_PEACEFUL_SHUTDOWN
  meaning: A daemon is told that its next shutdown must wait for jobs to end.
  detail: The sender needs ADMINISTRATOR access.

- value: 60020
  name: DC_NOP_READ
  meaning: A client such as condor_ping tests whether it has READ access, and nothing else happens.
  detail: The sender needs READ access.

- value: 60021
  name: DC_NOP_WRITE
  meaning: A client such as condor_ping tests whether it has WRITE access, and nothing else happens.
  detail: The sender needs WRITE access.

- value: 60022
  name: DC_NOP_NEGOTIATOR
  meaning: A client such as condor_ping tests whether it has NEGOTIATOR access, and nothing else happens.
  detail: The sender needs NEGOTIATOR access.

- value: 60023
  name: DC_NOP_ADMINISTRATOR
  meaning: A client such as condor_ping tests whether it has ADMINISTRATOR access, and nothing else happens.
  detail: The sender needs ADMINISTRATOR access.

- value: 60025
  name: DC_NOP_CONFIG
  meaning: A client such as condor_ping tests whether it has CONFIG access, and nothing else happens.
  detail: The sender needs CONFIG access.

- value: 60026
  name: DC_NOP_DAEMON
  meaning: A client such as condor_ping tests whether it has DAEMON access, and nothing else happens.
  detail: The sender needs DAEMON access.

- value: 60027
  name: DC_NOP_ADVERTISE_STARTD
  meaning: A client such as condor_ping tests whether it has ADVERTISE_STARTD access, and nothing else happens.
  detail: The sender needs ADVERTISE_STARTD access.

- value: 60028
  name: DC_NOP_ADVERTISE_SCHEDD
  meaning: A client such as condor_ping tests whether it has ADVERTISE_SCHEDD access, and nothing else happens.
  detail: The sender needs ADVERTISE_SCHEDD access.

- value: 60029
  name: DC_NOP_ADVERTISE_MASTER
  meaning: A client such as condor_ping tests whether it has ADVERTISE_MASTER access, and nothing else happens.
  detail: The sender needs ADVERTISE_MASTER access.

- value: 60043
  name: DC_SET_READY
  meaning: A daemon lets the master know that it is ready.
  detail: The sender needs DAEMON access.

- value: 60047
  name: DC_START_TOKEN_REQUEST
  meaning: A client asks a daemon to issue it a token.
  detail: The sender needs DAEMON access.

- value: 61000
  name: FILETRANS_UPLOAD
  meaning: One side asks to begin a transfer of a job's files, with the upload command.
  detail: The sender needs WRITE access.

- value: 61001
  name: FILETRANS_DOWNLOAD
  meaning: One side asks to begin a transfer of a job's files, with the download command.
  detail: The sender needs WRITE access.
