# What goes wrong while condor_submit_dag starts a DAG, and while DAGMan runs it.
causes:
- id: dag-options
  category: user-action
  speaker: [condor_submit_dag, dagman, bindings]
  source: src/condor_utils/dagman_utils.cpp
  summary: condor_submit_dag or DAGMan rejected its options, so the DAG did not start.
  messages:
  - source: [src/condor_dagman/condor_submit_dag.cpp, src/condor_utils/dagman_utils.cpp, src/condor_dagman/condor_dag_checker.cpp]
    match:
    - no dag file specified; aborting
    - No DAG {file was |}specified
    - No DAG file(s) provided for linting
    says: Give the DAG file last, after all options. An option that takes a value may have swallowed it.
    example:
    - 'ERROR: no dag file specified; aborting'
    - No DAG file was specified
    - 'ERROR: No DAG file(s) provided for linting'
  - source: src/condor_dagman/condor_submit_dag.cpp
    match: no arguments allowed after DAG file name
    says: 'Options go before the DAG file: condor_submit_dag -force work.dag'
    example: 'ERROR: no arguments allowed after DAG file name'
  - source: [src/condor_dagman/dagman_main.cpp, '23.0:src/condor_dagman/dagman_main.cpp']
    match:
    - -{MaxJobs|MaxIdle|MaxPre|MaxPost|MaxHold} must be non-negative
    - Integer missing after -Max
    says: That limit takes a whole number, 0 or more, where 0 means no limit.
    example:
    - -MaxJobs must be non-negative
    - Integer missing after -MaxJobs
  - source: [src/condor_dagman/dagman_main.cpp, '23.0:src/condor_dagman/dagman_main.cpp']
    match:
    - -DoRescueFrom {value |}must be non-negative
    - No rescue DAG number specified
    says: '-DoRescueFrom takes the number of a rescue file: 2 for work.dag.rescue002.'
    example:
    - -DoRescueFrom value must be non-negative
    - No rescue DAG number specified
  - match: 'Error: Unknown flag ''{option}'' provided'
    says: This version has no option {option}. Compare with condor_submit_dag -help; submit commands go after -append.
    example: 'Error: Unknown flag ''-foo'' provided'
  - source: [src/condor_utils/dagman_utils.cpp, '23.0:src/condor_dagman/dagman_main.cpp']
    match:
    - 'Error: Both -{_} and -{_} can''t be used at the same time'
    - -DontAlwaysRunPost and -AlwaysRunPost are both set
    says: Those two options set the same thing in opposite ways. Keep one.
    example:
    - 'Error: Both -x and -x can''t be used at the same time'
    - 'ERROR: -DontAlwaysRunPost and -AlwaysRunPost are both set'
  - source: [src/condor_utils/dagman_utils.cpp, '24.0:src/condor_dagman/dagman_main.cpp']
    match:
    - can not be used with the following {flag|option}
    - Cannot run DAG from {both a save file and|a save file in recovery mode}
    says: Those options exclude each other. A DAG starts from just one of a save file, a rescue file and recovery mode.
    example:
    - '-load_save can not be used with the following flag: -DoRecovery'
    - Cannot run DAG from both a save file and
  - source: [src/condor_utils/dagman_utils.cpp, '23.0:src/condor_dagman/condor_submit_dag.cpp']
    match:
    - 'Error: Option {_} ({option}) requires an additional argument'
    - ) additional argument was empty
    - -load_save requires a filename
    says: The option needs a value after it, and the DAG file still comes last. Look for an empty shell variable.
    example:
    - 'Error: Option x (-foo) requires an additional argument'
    - 'Error: -batch-name (-b) ) additional argument was empty'
    - -load_save requires a filename
  - match: additional argument required to be a
    says: 'The value after that option is of the wrong type: limits take a whole number, and switches 0 or 1.'
    example: 'Error: -MaxJobs (-maxj) additional argument required to be a integer'
  - match: Failed to add {...} to DAGMan manager jobs environment
    says: -insert_env and ENV SET take NAME=value pairs, with semicolons between them.
    example: 'ERROR: Failed to add x to DAGMan manager jobs environment'
  - source: V10_0-branch:src/condor_dagman/dagman_main.cpp
    match: '{-dont_use_default_node_log|DAGMAN_ALWAYS_USE_NODE_LOG to false} is no longer allowed'
    says: DAGMan always follows jobs through its own .nodes.log. Remove that option or setting.
    example: 'ERROR: -dont_use_default_node_log is no longer allowed'
  - source: [src/python-bindings/htcondor2/submit.cpp, src/condor_scripts/add_requirement]
    match:
    - '{_} is not a recognized DAGMan option'
    - DAGMan option '{_}' not recognized
    says: The options of Submit.from_dag() are those of condor_submit_dag, without the dash, such as "maxjobs" or "force". Correct the key.
    example:
    - foo is not a recognized DAGMan option
    - 'WARNING: DAGMan option ''x'' not recognized'
  - source: src/condor_dagman/condor_dag_checker.cpp
    match: Multiple print styles specified
    says: condor_dag_checker prints in one style at a time. Keep one of those options.
    example: 'ERROR: Multiple print styles specified'
- id: dag-own-job-not-submitted
  category: undetermined
  rank: outcome
  confidence: possible
  speaker: [condor_submit_dag, dagman, bindings]
  source: src/condor_dagman/condor_submit_dag.cpp
  match: 'ERROR: condor_submit failed; aborting'
  summary: condor_submit_dag wrote DAGMan's submit file, but condor_submit could not queue it, so the DAG did not start. Its error, just above, says why.
  steps:
  - do: 'To see it again, and send it to me:'
    run: condor_submit <DAG file>.condor.sub
  example: 'ERROR: ERROR: condor_submit failed; aborting'
- id: dag-inner-not-prepared
  category: dag
  rank: general
  speaker: [condor_submit_dag, dagman, bindings]
  source: [src/condor_utils/dagman_utils.cpp, src/condor_dagman/condor_submit_dag.cpp, src/condor_dagman/dag.cpp]
  match:
  - condor_submit_dag -no_submit failed
  - Recursive submit(s) failed
  - Failed to submit Sub-DAG
  explains: dag-node-not-submitted
  summary: The submit file of a nested DAG could not be written, so that DAG did not start. Usually its .dag file is missing, or files are left from an earlier run.
  steps:
  - do: 'To see why, in that node''s directory:'
    run: condor_submit_dag -no_submit <inner DAG file>
  example:
  - 'ERROR: condor_submit_dag -no_submit failed'
  - Recursive submit(s) failed
  - 'ERROR: Failed to submit Sub-DAG'
- id: dag-not-submitted-on-purpose
  category: success
  rank: harmless
  speaker: [condor_submit_dag, dagman, bindings]
  source: src/condor_dagman/condor_submit_dag.cpp
  match: -no_submit given, not submitting DAG to
  summary: 'Nothing is wrong: with -no_submit, condor_submit_dag only writes the .condor.sub file. Give that to condor_submit to start the DAG.'
  example: -no_submit given, not submitting DAG to  HTCondor.
- id: dag-old-submit-file-unread
  category: dag
  speaker: [condor_submit_dag, dagman, bindings]
  source: src/condor_dagman/condor_submit_dag.cpp
  match: Missing quotes in arguments line
  summary: condor_submit_dag could not read the arguments in the DAG's existing .condor.sub file, which has been edited or damaged.
  steps:
  - do: Delete that file, and submit the DAG again.
  example: 'Missing quotes in arguments line: <x>'
- id: dag-cannot-write
  category: file-access
  speaker: [condor_submit_dag, dagman, bindings]
  source: src/condor_dagman/jobstate_log.cpp
  explains: [dag-log-trouble, dag-node-not-submitted]
  summary: DAGMan could not write one of its own files, which go beside the DAG file.
  steps:
  - do: 'Check that you may write there, and that space and quota are left:'
    run: ls -ld .; df -h .; quota -s
  messages:
  - source: [src/condor_utils/dagman_utils.cpp, src/python-bindings/htcondor2/submit.cpp]
    match:
    - Unable to create submit file
    - Unable to write condor_dagman submit file
    says: It was the .condor.sub file, so the DAG did not start.
    example:
    - 'ERROR: Unable to create submit file work.dag.condor.sub'
    - Unable to write condor_dagman submit file
  - source: [src/condor_dagman/dagman_main.cpp, '23.0:src/condor_utils/dagman_utils.cpp']
    match:
    - 'ERROR: Failed to create lock file {_} ('
    - 'ERROR: could not open lock file {_} for {writing|reading}'
    - closing lock file failed with errno
    says: It was the .lock file, which keeps two DAGMans from running one DAG.
    example:
    - '01/02/27 10:00:00 ERROR: Failed to create lock file work.dag.lock ('
    - '01/02/27 10:00:00 ERROR: could not open lock file work.dag.lock for writing'
    - 01/02/27 10:00:00 closing lock file failed with errno
  - source: src/condor_dagman/dagman_submit.cpp
    match: Failed to {create|write} temporary submit file
    says: It writes an inline description to a file in the node's directory for condor_submit, so that node could not be submitted.
    example: 01/02/27 10:00:00 Failed to create temporary submit file
  - source: src/condor_dagman/dag.cpp
    match: can't {create node status file|rename temporary node status file|rename temporary dot file}
    says: It was the file on the NODE_STATUS_FILE or DOT line, whose directory must exist. By default DAGMAN_USE_STRICT makes that fatal.
    example: 'Warning: can''t create node status file ''a'''
  - match:
    - Could not {open|seek} jobstate log file
    - Error {flushing output to|seeking in} jobstate log file
    says: It was the file on the JOBSTATE_LOG line, without which DAGMan does not go on.
    example:
    - 01/02/27 10:00:00 Could not open jobstate log file
    - 01/02/27 10:00:00 Error flushing output to jobstate log file
  - match: Could not open {_}.rescue{_:int} for writing
    says: It was the rescue file, so a new run would not know which nodes have finished.
    example: 01/02/27 10:00:00 Could not open work.dag.rescue3 for writing
  - source: src/condor_utils/dagman_utils.cpp
    match: unable to rename old rescue file
    says: -force and -DoRescueFrom rename later rescue files to .old, and that failed. Move them away yourself.
    example: 01/02/27 10:00:00 unable to rename old rescue file
  - source: [src/condor_utils/dagman_utils.cpp, src/condor_dagman/dag.cpp]
    match:
    - Failed to create save file dir
    - Unable to {remove old|rename} save file
    says: It was a save point file, which goes in the folder save_files unless its line gives a path.
    example:
    - 01/02/27 10:00:00 Failed to create save file dir
    - 01/02/27 10:00:00 Unable to remove old save file
  - source: [src/condor_dagman/dag.cpp, src/condor_dagman/dagman_submit.cpp]
    match:
    - Unable to log ULOG_POST_SCRIPT_TERMINATED event
    - 'Error: writing {dummy submit|dummy terminated|PRESKIP} event'
    - Failed to write PRE_SKIP event
    - Fatal log file monitoring error
    says: It was the .nodes.log file, by which DAGMan follows every node.
    example:
    - 01/02/27 10:00:00 Unable to log ULOG_POST_SCRIPT_TERMINATED event
    - '01/02/27 10:00:00 Error: writing dummy submit event'
    - 01/02/27 10:00:00 Failed to write PRE_SKIP event
    - 01/02/27 10:00:00 Fatal log file monitoring error
- id: dag-side-file-unwritten
  category: file-access
  rank: hint
  confidence: likely
  speaker: [condor_submit_dag, dagman, bindings]
  source: src/condor_dagman/script.cpp
  summary: DAGMan could not write or remove a file that is only for information. No node's result depends on it.
  steps:
  - do: Check that its directory exists, is writable and has room.
  messages:
  - match:
    - to write {PRE|POST|HOLD} script output for
    - Failed to write {_} {PRE|POST|HOLD} Script output to
    says: It is the file after DEBUG on a SCRIPT line, so that script's output is lost.
    example:
    - 'ERROR: Failed to open a.out to write PRE script output for A'
    - 01/02/27 10:00:00 Failed to write x PRE Script output to
  - source: [src/condor_dagman/dagman_metrics.cpp, src/condor_dagman/dagman_main.cpp]
    match:
    - 'ERROR: closing metrics file'
    - Failed to report metrics
    says: It is the DAG's .metrics file.
    example:
    - '01/02/27 10:00:00 ERROR: closing metrics file'
    - 01/02/27 10:00:00 Failed to report metrics
  - source: src/condor_dagman/dagman_main.cpp
    match:
    - Failed to write cluster id to lock file
    - Failed to truncate/seek lock file
    says: It is the note in the .lock file by which a restarted DAGMan knows its own earlier self.
    example:
    - 01/02/27 10:00:00 Failed to write cluster id to lock file
    - 01/02/27 10:00:00 Failed to truncate/seek lock file
  - source: 24.0:src/condor_utils/dagman_utils.cpp
    match: ) attempting to unlink file
    says: It was tidying up. If the file was already gone, nothing is wrong.
    example: '01/02/27 10:00:00 Warning: failure (2 (No such file or directory)) ) attempting to unlink file work.dag.lock'
- id: dag-script-macro
  category: dag
  speaker: [condor_submit_dag, dagman, bindings]
  source: src/condor_dagman/script.cpp
  explains: [dag-log-trouble]
  summary: A SCRIPT line has a $ word that DAGMan cannot fill in. By default DAGMAN_USE_STRICT makes that fatal, and the DAG aborts.
  messages:
  - match: macro should not be used as a PRE script argument
    says: $RETURN, $JOBID and their like have a value only once the job has run. Use them in a POST script, and take them off the PRE line.
    example: 'Warning: $RETURN macro should not be used as a PRE script argument!'
  - match: unrecognized macro {name} in node
    says: '{name} is not one of DAGMan''s macros, such as $JOB, $RETURN or $RETRY, each of which must stand alone. Shell and VARS variables are not expanded there: write the value out.'
    example: 'Warning: unrecognized macro $HOME in node A POST script arguments'
- id: dag-script-not-started
  category: dag
  speaker: [condor_submit_dag, dagman, bindings]
  source: [src/condor_utils/dagman_utils.cpp, '23.0:src/condor_dagman/scriptQ.cpp']
  match:
  - Failed to execute {_} for Node {node}
  - Create_Process() failed; {PRE|POST|HOLD} script of Job {node}
  - for {stderr|stdout} of {PRE|POST|HOLD} script
  explains: [dag-script-failed]
  summary: DAGMan could not start a node's PRE or POST script, which fails the node.
  steps:
  - do: 'Check that the script exists in the node''s directory on the access point, is executable, and has a #! line with Unix line ends.'
  example:
  - 'Error: Failed to execute pre.sh for Node A'
  - 01/02/27 10:00:00 Create_Process() failed; PRE script of Job A
  - '01/02/27 10:00:00 ERROR: Failed to open /dev/null for stderr of PRE script'
- id: dag-script-killed
  category: dag
  rank: general
  speaker: [condor_submit_dag, dagman, bindings]
  source: src/condor_dagman/dag.cpp
  match:
  - '{which:PRE|POST} Script of {node|Job} {node} died on signal {script_signal:int}'
  - '{which:PRE|POST} Script died on signal {script_signal:int}'
  unless: [dag-succeeded]
  explains: [signal-kill, signal-crash, signal-other]
  also: dag-line
  log: dagman.out
  summary: The {which} script of [[node {node}||a node]] was killed by signal {script_signal}, which fails the node. It did not exit with a status of its own.
  explanation: Scripts run on the access point. Signal 9 there usually comes from the out-of-memory killer, a limit on processes or an admin; 11 and 6 are crashes of the script itself.
  steps:
  - do: Run it by hand in the node's directory, and move heavy work into a node job. Then submit the DAG again; the rescue file skips finished nodes.
  example:
  - 01/02/27 10:00:00 PRE Script of node A died on signal 3
  - 01/02/27 10:00:00 PRE Script died on signal 3
- id: dag-log-misplaced
  category: dag
  speaker: [condor_submit_dag, dagman, bindings]
  source: src/condor_dagman/dagman_main.cpp
  unless: dag-succeeded
  explains: [dag-log-trouble]
  summary: DAGMan refuses the place of its node log, so the DAG did not run.
  messages:
  - match: default node log file {_} is in /tmp
    says: Files in /tmp may be cleaned away while the DAG runs, and by default DAGMAN_USE_STRICT makes this warning fatal. Submit the DAG from another directory, or point DAGMAN_DEFAULT_NODE_LOG elsewhere.
    example: 'Warning: default node log file /tmp/a.dag.nodes.log is in /tmp'
  - match: contains a '@(' character sequence
    says: DAGMAN_DEFAULT_NODE_LOG has a macro that DAGMan does not know. It fills in only @(DAG_DIR), @(DAG_FILE), @(CLUSTER), @(OWNER) and @(NODE_NAME).
    example: 'Warning: default node log file a contains a ''@('' character sequence'
  - match: 'Error: log file {_} on NFS'
    says: DAGMAN_LOG_ON_NFS_IS_ERROR is true. Run the DAG from a local disk, or point DAGMAN_DEFAULT_NODE_LOG at one.
    example: '01/02/27 10:00:00 Error: log file x on NFS'
- id: dag-log-unreadable
  category: dag
  speaker: [condor_submit_dag, dagman, bindings]
  source: src/condor_dagman/dag.cpp
  unless: dag-succeeded
  explains: [dag-log-trouble]
  summary: DAGMan could not read its .nodes.log, by which it follows every node. Usually that file was damaged by a full disk, by NFS, or by another writer.
  steps:
  - do: Keep the file on a local disk with room, and leave it alone while the DAG runs. If DAGMan stopped, submit the DAG again, and it carries on from the rescue file.
  messages:
  - match:
    - failure to read job log
    - A log event may be corrupt. DAGMan will skip
    - 'ERROR: unknown log error'
    says: It skips the damaged event and goes on, so it may miss the end of a job and wait for ever.
    example:
    - 'ERROR: failure to read job log'
    - A log event may be corrupt. DAGMan will skip
    - '01/02/27 10:00:00 ERROR: unknown log error'
  - match: 'ERROR: repeated ({_:int}) {failures to read job log|unknown log errors}'
    says: After several such errors it gave up.
    example: '01/02/27 10:00:00 ERROR: repeated (3) failures to read job log'
  - match:
    - '{DAG node name not located|''DAG Node:'' not found} in {submit|cluster submit|skip} event'
    - No DAG Node indicated in a PRE_SKIP event
    says: 'An event there names no node: another job writes to that log, or a node''s submit file sets submit_event_notes, which DAGMan needs for itself.'
    example:
    - 'ERROR: DAG node name not located in submit event'
    - 01/02/27 10:00:00 No DAG Node indicated in a PRE_SKIP event
  - source: src/condor_dagman/dagman_main.cpp
    match: ERROR while bootstrapping
    says: It failed while it replayed that log to recover after a restart; the lines above say why.
    example: 01/02/27 10:00:00 ERROR while bootstrapping
  - source: 23.0:src/condor_dagman/dagman_main.cpp
    match: DAGMan no longer supports individual per-job log files
    says: It was asked to recover, and the node log is missing. Delete the stale .lock file if no DAGMan runs this DAG, and submit it again.
    example: 01/02/27 10:00:00 DAGMan no longer supports individual per-job log files
- id: dag-counts-disagree
  category: dag
  rank: hint
  confidence: likely
  speaker: [condor_submit_dag, dagman, bindings]
  source: src/condor_dagman/dag.cpp
  unless: dag-succeeded
  summary: DAGMan's own record of the DAG does not agree with the events in its node log.
  explanation: Events were lost or repeated, as after a crash or a full disk, or another run wrote to the same log. If the DAG stops or hangs, remove it and submit it again; it carries on from the rescue file.
  messages:
  - source: src/condor_dagman/dagman_main.cpp
    match: DAGMan thinks there are {_:int} idle job
    says: Its count of idle jobs, which serves the -maxidle limit, is off.
    example: 'Warning: DAGMan thinks there are 3 idle jobs'
  - match: DAG semantics violated! Node
    says: A node's job was submitted before its parents had finished, as when the DAG file was edited before a restart.
    example: 01/02/27 10:00:00 DAG semantics violated! Node
  - match:
    - Unrecognized submit event (for {node|job}
    - Unexpected submit event (for {node|job}
    says: A job was submitted that it did not expect at that point, as when a submission that seemed to fail went through.
    example:
    - 01/02/27 10:00:00 Unrecognized submit event (for node
    - 01/02/27 10:00:00 Unexpected submit event (for node
  - match:
    - for unknown {Node|Job} ({...}ignoring
    - node for condor ID {_} not found
    - earched for node for cluster {_:int}; got
    says: The event is for a job that is no node's present one, such as an earlier try. It is ignored, which is harmless after a retry.
    example:
    - '01/02/27 10:00:00 Event: ULOG_EXECUTE for unknown Node (7.0.0ignoring'
    - 01/02/27 10:00:00 node for condor ID x not found
    - 01/02/27 10:00:00 earched for node for cluster 3; got
  - source: [src/condor_dagman/node.cpp, src/condor_dagman/dag.cpp]
    match:
    - unexpected {job event|_gotEvents} value for proc
    - ProcessClusterRemoveEvent() called for
    - '{Error|Warning} checking HTCondor job events'
    says: One job's events are incomplete or doubled.
    example:
    - 'Warning for node A: unexpected job event value for proc 0: 1!'
    - 01/02/27 10:00:00 ProcessClusterRemoveEvent() called for
    - 01/02/27 10:00:00 Error checking HTCondor job events
  - match:
    - Continuing with DAG in spite of bad event
    - BAD EVENT is warning only
    says: DAGMAN_ALLOW_EVENTS lets this one pass, so the DAG goes on.
    example:
    - 01/02/27 10:00:00 Continuing with DAG in spite of bad event
    - 01/02/27 10:00:00 BAD EVENT is warning only
  - source: src/condor_dagman/dagman_main.cpp
    match: FINAL node has terminated but DAGMan thinks
    says: The FINAL node ended while other jobs were still counted as queued, so DAGMan removes those and exits.
    example: 01/02/27 10:00:00 FINAL node has terminated but DAGMan thinks
  - source: src/condor_dagman/dagman_main.cpp
    match: 'ERROR: no cycle found; unknown error condition'
    says: Nothing is running, yet some nodes never became ready, and not because of a cycle. The list of nodes that follows shows which.
    example: '01/02/27 10:00:00 ERROR: no cycle found; unknown error condition'
  - source: src/condor_dagman/jobstate_log.cpp
    match: 'Warning: error {parsing|reading timestamp in|reading sequence number in} jobstate.log'
    says: A line of the JOBSTATE_LOG file is damaged, as after a crash. Delete that line.
    example: '01/02/27 10:00:00 Warning: error parsing jobstate.log'
- id: dag-maybe-cycle
  category: dag
  rank: general
  confidence: likely
  speaker: [condor_submit_dag, dagman, bindings]
  source: [src/condor_dagman/dagman_main.cpp, src/condor_dagman/condor_dag_checker.cpp]
  match:
  - DAG finished but not all nodes are complete
  - No initial nodes discovered
  unless: dag-counts-disagree
  summary: The DAG stopped with nodes that could never start, which nearly always means that its PARENT and CHILD lines form a cycle.
  steps:
  - do: Find the node that is its own ancestor, and remove that dependency. DAGMAN_STARTUP_CYCLE_DETECT = true checks before anything runs.
  example:
  - 01/02/27 10:00:00 DAG finished but not all nodes are complete
  - No initial nodes discovered
- id: dag-cannot-update-schedd
  category: network
  rank: hint
  confidence: likely
  speaker: dagman
  source: [src/condor_dagman/dagman_classad.cpp, src/condor_dagman/dagman_main.cpp, src/condor_dagman/dag.cpp, src/condor_dagman/dagman_submit.cpp]
  match:
  - 'WARNING: failed to connect to queue manager ('
  - 'WARNING: queue transaction failed. No attributes were set'
  - can't find address of local schedd for ClassAd updates
  - Skipping ClassAd {query|update} --
  - Queue manager not initialized, cannot publish
  - Failed to fetch job ads from local Schedd
  - Issue disconnecting from local queue manager
  - 'WARNING: failed to set attribute DAG_'
  unless: dag-succeeded
  explains: [no-local-schedd, daemon-not-found, queue-unreachable]
  summary: DAGMan could not reach the schedd to read or update its own job, usually because the schedd is busy or restarting. The DAG goes on, but condor_q may show old counts of its nodes.
  steps:
  - do: 'If it lasts, or nodes fail to submit, check the schedd and read SchedLog:'
    run: condor_q -totals
  example:
  - '01/02/27 10:00:00 WARNING: failed to connect to queue manager ('
  - '01/02/27 10:00:00 WARNING: queue transaction failed. No attributes were set'
  - 01/02/27 10:00:00 can't find address of local schedd for ClassAd updates
  - 01/02/27 10:00:00 Skipping ClassAd query --
  - 01/02/27 10:00:00 Queue manager not initialized, cannot publish
  - 01/02/27 10:00:00 Failed to fetch job ads from local Schedd
  - 01/02/27 10:00:00 Issue disconnecting from local queue manager
  - '01/02/27 10:00:00 WARNING: failed to set attribute DAG_'
- id: dag-jobs-not-removed
  category: dag
  rank: hint
  confidence: likely
  speaker: dagman
  source: [src/condor_dagman/dag.cpp, src/condor_dagman/dagman_main.cpp]
  match:
  - Error removing {DAG node|DAGMan} jobs
  - 'ERROR: Failed to remove HTCondor jobs'
  summary: DAGMan could not remove node jobs, so some may still be in the queue. Often they had already left it, and nothing is wrong.
  steps:
  - do: 'Look for any that remain, and remove them with condor_rm:'
    run: condor_q -dag -nobatch
  example:
  - 01/02/27 10:00:00 Error removing DAG node jobs
  - '01/02/27 10:00:00 ERROR: Failed to remove HTCondor jobs'
- id: dag-sibling-failed
  category: job-error
  rank: outcome
  confidence: likely
  speaker: dagman
  source: src/condor_dagman/dag.cpp
  match: 'Node Error: DAG node {node} ({_}) {reached failure tolerance|failed with|got}'
  explains: [removed-by-user, removed-with-dag, removed-no-reason]
  summary: DAGMan removed this job because another job of the same node[[, {node},]] failed or was removed, which fails the whole node.
  steps:
  - do: The job named in brackets is the one to look into. To let the others finish, set DAGMAN_REMOVE_JOB_LIST_ON_FAILURE = false where your version has it, or give each job a node of its own.
  example: 'Node Error: DAG node A (7.0.0) reached failure tolerance after 1 failures.'
- id: dag-several-jobs-refused
  category: dag
  speaker: dagman
  source: src/condor_dagman/dagman_submit.cpp
  explains: dag-node-not-submitted
  summary: A node's submit file queues more than one job, where only one is allowed.
  messages:
  - match: disallowed by DAGMAN_PROHIBIT_MULTI_JOBS
    says: Give each job a node of its own, or set DAGMAN_PROHIBIT_MULTI_JOBS = false.
    example: 01/02/27 10:00:00 disallowed by DAGMAN_PROHIBIT_MULTI_JOBS
  - match: Provisioner node {_} submitted more than one job
    says: A PROVISIONER node must have a plain "queue" for one job.
    example: 01/02/27 10:00:00 Provisioner node x submitted more than one job
- id: dag-helper-node-failed
  category: dag
  rank: general
  speaker: dagman
  source: src/condor_dagman/dag.cpp
  summary: A PROVISIONER or SERVICE node of the DAG did not do its part.
  messages:
  - match: job exited before giving DAGMan the go ahead
    says: The provisioner's job must set ProvisionerState in its own ad to say that the resources are ready, and it ended first, so no other node ran. Read its error file.
    example: 01/02/27 10:00:00 job exited before giving DAGMan the go ahead
  - match: 'Warning: unable to start service nodes'
    says: The DAG goes on without its SERVICE nodes. Look for their submit errors in dagman.out.
    example: '01/02/27 10:00:00 Warning: unable to start service nodes'
- id: dag-retries-stopped
  category: dag
  rank: hint
  confidence: likely
  speaker: dagman
  source: src/condor_dagman/dag.cpp
  summary: DAGMan did not use the remaining retries of node {node}.
  messages:
  - match: Aborting further retries of node {node} because final node is running
    says: The FINAL node has begun, after which nothing else is started.
    example: 01/02/27 10:00:00 Aborting further retries of node A because final node is running
  - match: Aborting further retries of node {node} (last attempt returned
    says: The node returned the value after UNLESS-EXIT on its RETRY line, which means "do not try again". Read its error file to see why.
    example: 01/02/27 10:00:00 Aborting further retries of node A (last attempt returned
  - match: Shortcutting node {node} retries because of submit failure
    says: RETRY does not apply to a node that cannot be submitted. Mend the submit error above, and submit the DAG again.
    example: 01/02/27 10:00:00 Shortcutting node A retries because of submit failure
- id: dag-rescue-numbers
  category: dag
  rank: hint
  confidence: likely
  speaker: dagman
  source: src/condor_utils/dagman_utils.cpp
  explains: [dag-rescued]
  summary: The DAG's rescue files are not being kept as usual.
  messages:
  - match: 'Warning: Found rescue DAG number {_:int}, but not rescue DAG number'
    says: One in the sequence was deleted. DAGMan uses the highest number, so delete that too if it is stale.
    example: '01/02/27 10:00:00 Warning: Found rescue DAG number 3, but not rescue DAG number'
  - match: hit maximum rescue DAG number
    says: The DAG has failed DAGMAN_MAX_RESCUE_NUM times, so the last rescue file is overwritten from now on. Raise that, or keep only the newest file, as .rescue001.
    example: 01/02/27 10:00:00 hit maximum rescue DAG number
  - source: src/condor_dagman/dagman_main.cpp
    match: No rescue DAG written because DAGMAN_MAX_RESCUE_NUM is 0
    says: A new run will start from the beginning. Set DAGMAN_MAX_RESCUE_NUM above 0 to be able to resume.
    example: 01/02/27 10:00:00 No rescue DAG written because DAGMAN_MAX_RESCUE_NUM is 0
- id: dag-version-differs
  category: dag
  rank: hint
  confidence: likely
  speaker: dagman
  source: src/condor_dagman/dagman_main.cpp
  summary: The DAG's .condor.sub file was written by another version of HTCondor than the DAGMan that runs it.
  steps:
  - do: 'Write it again with this version''s tools; that keeps the rescue files:'
    run: condor_submit_dag -update_submit <DAG file>
  messages:
  - match: is newer than condor_dagman version
    says: That is only a warning. Check for a second, older HTCondor on PATH.
    example: 01/02/27 10:00:00 is newer than condor_dagman version
  - match: continuing because of -AllowVersionMismatch
    says: DAGMan goes on, as that option asks.
    example: 01/02/27 10:00:00 continuing because of -AllowVersionMismatch
  - match: 'Error: the version ({...}) of this DAG''s {HT|}Condor submit file {...}is invalid'
    says: Its -CsdVersion argument is damaged, so DAGMan stopped.
    example: '01/02/27 10:00:00 Error: the version (x) of this DAG''s HTCondor submit file (.condor.sub) is invalid'
- id: dag-notices
  category: success
  rank: harmless
  speaker: dagman
  source: src/condor_dagman/dagman_main.cpp
  summary: 'Nothing is wrong with the DAG: this line of dagman.out is only a notice.'
  messages:
  - source: src/condor_dagman/dag.cpp
    match: Submit cycle elapsed time ({...}) has exceeded log scan interval
    says: Submitting took long, so DAGMan paused to read its log, and submits the rest next. If that is constant, the schedd or the disk is slow.
    example: 01/02/27 10:00:00 Submit cycle elapsed time (x) has exceeded log scan interval
  - match: Ignoring value of DAGMAN_LOG_ON_NFS_IS_ERROR
    says: With these locking settings a log on NFS is allowed, so the check is skipped.
    example: 01/02/27 10:00:00 Ignoring value of DAGMAN_LOG_ON_NFS_IS_ERROR
  - source: src/condor_tools/htcondor_cli/dagman.py
    match: '{DAGMAN_MAX_SUBMITS_PER_INTERVAL|DAGMAN_USER_LOG_SCAN_INTERVAL} has been changed to'
    says: DAGMan adjusted one default to fit a limit that you set.
    example: '01/02/27 10:00:00 Note: DAGMAN_MAX_SUBMITS_PER_INTERVAL has been changed to 5'
  - source: src/condor_dagman/dag.cpp
    match: Skipping event due to non-job proc id
    says: The event belongs to a shadow that transfers common files, not to a job.
    example: 01/02/27 10:00:00 Skipping event due to non-job proc id
  - match: is still held by this same DAGMan job
    says: After a restart, the earlier DAGMan process had not yet gone. This one exits, and the schedd starts it again.
    example: 01/02/27 10:00:00 is still held by this same DAGMan job
  - source: 23.0:src/condor_utils/dagman_utils.cpp
    match: Duplicate DAGMan PID {_:int} is no longer alive
    says: The lock file is from a DAGMan that died, so this one takes over and recovers from the node log.
    example: 01/02/27 10:00:00 Duplicate DAGMan PID 3 is no longer alive
  - source: 23.0:src/condor_utils/dagman_utils.cpp
    match:
    - 'Warning: ProcessId not confirmed unique'
    - ProcAPI::{confirm|create}ProcessId() failed
    says: DAGMan could not record its process exactly in the lock file, which only weakens its check for a second copy.
    example:
    - '01/02/27 10:00:00 Warning: ProcessId not confirmed unique'
    - 01/02/27 10:00:00 ProcAPI::confirmProcessId() failed
  - source: src/condor_dagman/dagman_classad.cpp
    match: No HTCondor ID available for {DAGMan|this job}
    says: DAGMan was started by hand and not through condor_submit_dag, so condor_q will not show its progress.
    example: 01/02/27 10:00:00 No HTCondor ID available for DAGMan
  - source: src/condor_dagman/dagman_submit.cpp
    match: 'Warning: Temporary submit file ''{_}'' already exists'
    says: It is left from an earlier try of that node, and is written again.
    example: '01/02/27 10:00:00 Warning: Temporary submit file ''x'' already exists'
  - source: [src/condor_dagman/dagman_commands.cpp, '24.0:src/condor_dagman/dagman_commands.cpp']
    match:
    - DAGMan is already halted
    - already-paused DAG
    - called on an un-paused DAG
    says: The DAG was already in the state that was asked for. To let a halted one go on, use htcondor dag resume.
    example:
    - 01/02/27 10:00:00 DAGMan is already halted
    - 01/02/27 10:00:00 already-paused DAG
    - 01/02/27 10:00:00 called on an un-paused DAG
  - match: Exiting after DAG setup (-SetupOnly)
    says: That option makes DAGMan stop before it submits any node.
    example: 01/02/27 10:00:00 Exiting after DAG setup (-SetupOnly)
  - match:
    - Failed to recieve query information from socket
    - Failed to send response back to tool
    says: A tool such as htcondor dag hung up in the middle of a request. Run that command again.
    example:
    - 01/02/27 10:00:00 Failed to recieve query information from socket
    - 01/02/27 10:00:00 Failed to send response back to tool
- id: dag-submit-file-missing
  category: submit-error
  speaker: dagman
  source: src/condor_dagman/dagman_submit.cpp
  match:
  - 'could not open submit file : {file} -'
  - 'Failed to open submit file:'
  unless: dag-succeeded
  explains: [dag-node-not-submitted, submit-failed-silently]
  summary: DAGMan could not submit a node, because its submit file[[, {file},]] is missing or unreadable.
  steps:
  - do: Put it there or correct the node's JOB line, and submit the DAG again. The path starts at the node's DIR, or else where the DAG was submitted.
  example:
  - 'ERROR: could not open submit file : a.sub - x'
  - '01/02/27 10:00:00 Failed to open submit file:'

messages:
- cause: dag-node-not-submitted
  speaker: dagman
  source: [src/condor_dagman/dagman_submit.cpp, '23.0:src/condor_dagman/dagman_submit.cpp']
  match:
  - 'ERROR: parse_condor_submit failed'
  - submit returned 0, but parsing submit output failed
  - failed while reading from pipe
  says: DAGMan did not find "job(s) submitted to cluster" in what condor_submit printed. Its output is in the lines around; a wrapper in DAGMAN_CONDOR_SUBMIT_EXE must keep that line.
  example:
  - '01/02/27 10:00:00 ERROR: parse_condor_submit failed'
  - 01/02/27 10:00:00 submit returned 0, but parsing submit output failed
  - failed while reading from pipe.
- cause: dag-node-not-submitted
  speaker: dagman
  source: 23.0:src/condor_dagman/dagman_submit.cpp
  match: 'ERROR: my_popen({...}) in submit_try() failed'
  says: condor_submit could not be started. Check PATH and DAGMAN_CONDOR_SUBMIT_EXE, and that the access point is not out of processes.
  example: '01/02/27 10:00:00 ERROR: my_popen(x) in submit_try() failed'
