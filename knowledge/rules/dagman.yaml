# A node's job id is `node_job`, so that all of dagman.out stays one history.
messages:
- fact: node-exited
  match:
  - Node {node} job proc ({node_job:job}.{_:int}) failed with status {job_exit:int}
  - Job proc ({node_job:job}.{_:int}) failed with status {job_exit:int}
  also: [job-exited, node-failed, dag-line]
  log: dagman.out
  label: Node failed
  example: Node A job proc (7.0.0) failed with status 3.
- fact: node-signalled
  match:
  - Node {node} job proc ({node_job:job}.{_:int}) failed with signal {signal:int}
  - Job proc ({node_job:job}.{_:int}) failed with signal {signal:int}
  also: [job-signalled, node-failed, dag-line]
  log: dagman.out
  label: Node failed
  example: Node A job proc (7.0.0) failed with signal 11.
- fact: node-held
  match: 'Event: ULOG_JOB_HELD for {HT|}Condor Node {node} ({node_job:job}.'
  also: [held, dag-line]
  log: dagman.out
  context: true
  label: Node held
  example: 'Event: ULOG_JOB_HELD for HTCondor Node A (7.0.0) {01/02/27 17:18:17}'
- fact: node-removed
  match: 'Event: ULOG_JOB_ABORTED for {HT|}Condor Node {node} ({node_job:job}.'
  also: [removed, dag-line]
  log: dagman.out
  context: true
  example: 'Event: ULOG_JOB_ABORTED for HTCondor Node A (7.0.0)'
- fact: dagman-own-log
  match:
  - '{cat|tail|less|more|head} {...}.dagman.log'
  also: [command, mention, announces]
  example: cat work.dag.dagman.log
- fact: dagman-own-log
  match:
  - ^{_}.dagman.log{:|}$
  - ^Cmd = {...}condor_dagman
  also: mention
  example: 'work.dag.dagman.log:'
- fact: node-named
  match:
  - '^Node Name: {node}'
  - '^DAG Node: {node}'
  context: true
  example: 'Node Name: A'
- fact: node-return
  match: 'Node return val: {dag_node_return:-1001|-1002|-1003|-1004}'
  log: dagman.out
  example: 'Node return val: -1001'
- fact: dag-status
  match: 'DAG status: {dag_status:int} ('
  log: dagman.out
  example: 'DAG status: 2 (DAG_STATUS_NODE_FAILED)'
- fact: dagman-exited
  match: (condor_DAGMAN){...} EXITING WITH STATUS {dagman_exit:int}
  label: DAGMan exited
  phase: end
  example: '**** condor_scheduniv_exec.6.0 (condor_DAGMAN) pid 41 EXITING WITH STATUS 1'
- fact: node-retried
  match: 'Retrying node {node} (retry #{retry:int} of {retries:int})'
  log: dagman.out
  example: 'Retrying node A (retry #1 of 3)...'
- fact: rescue-written
  match: Writing Rescue DAG to {rescue_file}...
  log: dagman.out
  example: Writing Rescue DAG to work.dag.rescue001...
- fact: node-forgiven
  match:
  - POST Script of {Job|Node} {node} completed successfully
  - indicates we are done (successfully) with node {node}
  log: dagman.out
  example: POST Script of node a completed successfully.
- fact: dag-warning
  match: '^Warning: {...}{log file|DAG|node}'
  also: mention
  generic: true
  example: '01/02/27 10:00:00 Warning: default node log file /tmp/a.dag.nodes.log is in /tmp'
- fact: dag-hold-limit
  match: has reached DAGMAN_MAX_JOB_HOLDS ({holds:int})
  log: dagman.out
  example: Total hold count for job 5 (node a)has reached DAGMAN_MAX_JOB_HOLDS (100); all job proc(s) for this node will now be removed
- fact: dagman-began
  match: (CONDOR_DAGMAN) STARTING UP
  log: dagman.out
  phase: start
  example: '** condor_scheduniv_exec.12.0 (CONDOR_DAGMAN) STARTING UP'
- fact: nodes-failed
  match:
  - 'ERROR: the following {job|node}(s) failed'
  - DAG_STATUS_NODE_FAILED
  log: dagman.out
  example: 'ERROR: the following job(s) failed:'

causes:
- id: dag-cycle
  category: dag
  match:
  - '{a cycle exists in the dag|DAG_STATUS_CYCLE|cycle exists}'
  log: dagman.out
  summary: The DAG cannot run because its PARENT and CHILD lines form a cycle.
  steps:
  - do: Find the node that is its own ancestor, remove that dependency, and submit again with condor_submit_dag -force.
  example: 'ERROR: a cycle exists in the dag, please check input'
- id: dag-syntax
  category: dag
  match:
  - 'ERROR: {file} (line {number:int}): {detail:text}'
  - '{file} (line {number:int}): {detail:text}'
  - '{Failed to parse|Could not open file|Failed to process} {...}.dag'
  - 'ERROR: {Failed to parse DAG|Failed to parse dag file}'
  log: dagman.out
  summary: 'DAGMan could not read the DAG file[[ {file}, at line {number}: {detail}||.]]'
  explanation: A node must be defined by a JOB line before other lines name it, and names must be unique. Each value on a VARS line needs both its double quotes.
  steps:
  - do: 'Correct it, and submit again:'
    run: condor_submit_dag -force [[{file}||<DAG file>]]
  links: https://htcondor.readthedocs.io/en/latest/automated-workflows/dagman-reference.html
  example: 'ERROR: work.dag (line 4): Unknown Job C'
- id: dag-script-failed
  category: dag
  rank: general
  match:
  - '{which:PRE|POST} Script of {Job|Node} {node} {failed with status|died on signal} {script_status:int}'
  - '{which:PRE|POST} Script {failed with status|died on signal} {script_status:int}'
  also: dag-line
  log: dagman.out
  unless: [node-failed, dag-succeeded]
  summary: The {which} script of [[node {node}||a node]] failed with status {script_status}, which fails the node.
  explanation:
  - That is the script's status, not the job's. A failed PRE script keeps the job from being submitted; a POST script decides the node's result whatever the job returned.
  - 'If it fails at once, check that it exists, is executable and has a #! line.'
  steps:
  - do: Run the script by hand on the access point, in the node's directory, to see why. Then submit the DAG again; the rescue file skips finished nodes.
  example:
  - PRE Script of node A failed with status 1
  - POST Script failed with status 2
- id: dag-node-not-submitted
  category: submit-error
  confidence: likely
  rank: outcome
  match:
  - Job submit {try|failed after} {_} {failed|tries}
  - '{submit attempt failed|Job submit failed}'
  - '{Failed to run condor_submit for node|could not open submit file :}'
  log: dagman.out
  unless: dag-succeeded
  summary: 'DAGMan could not submit [[node {node}||a node]]: its submit file is missing or has a mistake.'
  steps:
  - do: "The submit error is just above that line in dagman.out. To see it directly, in the node's directory:"
    run: condor_submit -dry-run - <submit file>
  example: Job submit try 1/6 failed, will try again in >= 1 second.
- id: dag-aborted-on-value
  category: dag
  match: Aborting DAG because we got the ABORT exit value
  log: dagman.out
  shows: [node-exited]
  summary: 'The DAG was aborted on purpose: [[node {node}||a node]] returned the value that its ABORT-DAG-ON line names.'
  steps:
  - do: Read that node's error file to see why it returned that value.
  example: Aborting DAG because we got the ABORT exit value from a job
- id: dag-locked
  category: dag
  match:
  - another instance of DAGMan is
  log: dagman.out
  summary: DAGMan stopped because the DAG's lock file belongs to another DAGMan that seems to be running.
  steps:
  - do: 'Look for the other one. Delete the .lock file only if there is none:'
    run: condor_q -dag -nobatch
  example: Aborting because it looks like another instance of DAGMan is currently running on this DAG
- id: dag-lost-node
  category: dag
  match: DAGMan lost track of node {node}
  log: dagman.out
  summary: 'DAGMan lost track of node {node}: the node log says that its job was submitted, but this DAGMan has no such job in the queue.'
  explanation: That happens when a DAG is submitted again while its first DAGMan is still running, or when the node log or lock file is left from another run.
  steps:
  - do: 'Make sure that just one DAGMan runs this DAG, then submit it again from its rescue file:'
    run: condor_q -dag -nobatch
  example: 'ERROR: DAGMan lost track of node A (ClusterId=12). Please resubmit DAG from produced rescue file.'
- id: dag-log-trouble
  category: dag
  match:
  - '{failures to read job log|unknown log errors|Unable to monitor log file|log file has shrunk|Warning is fatal error because of DAGMAN_USE_STRICT|no jobs are running, but the DAG is not}'
  log: dagman.out
  summary: DAGMan stopped because of its node log, or of a warning that DAGMAN_USE_STRICT makes fatal. The line above that one says which.
  steps:
  - do: Keep the .nodes.log file on a local disk and leave it alone while the DAG runs. Then submit the DAG again.
  shows: dag-warning
  example: 'ERROR: Warning is fatal error because of DAGMAN_USE_STRICT setting'
- id: dagman-job-failed
  category: undetermined
  confidence: possible
  rank: guess
  when: job-exited
  without: dag-line
  where: {job_exit: 1..255}
  needs: dagman-own-log
  summary: '{Job} is DAGMan itself, and its exit status {job_exit} only says that the DAG failed or was aborted. Which node failed, and why, is in dagman.out.'
  steps: &read-dagman-out
  - do: 'Send me what this prints:'
    run: grep -iE -A3 'failed|error|held' <DAG file>.dagman.out | tail -n 40
  example: |
    $ cat work.dag.dagman.log
    005 (12.000.000) 01/02 10:00:00 Job terminated.
        (1) Normal termination (return value 1)
- id: rescue-file
  category: undetermined
  confidence: possible
  rank: symptom
  match:
  - ^# {nodes},<ENDLIST>
  - Rescue DAG file, created after running
  also: command
  summary: This is a rescue file, which DAGMan writes when a DAG fails. It names the failed nodes[[ ({nodes})]], but not why they failed.
  explanation: Once that is mended, submit the same DAG again, and it skips the nodes marked DONE.
  steps: *read-dagman-out
  example: '#   align,<ENDLIST>'
- id: dag-bad-event
  category: dag
  match:
  - '{aborting DAG because of bad event|BAD EVENT: }'
  log: dagman.out
  unless: dag-succeeded
  summary: DAGMan found events in an impossible order in the node log, often because the log is shared with other jobs or is on NFS.
  steps:
  - do: Run the DAG from a directory of its own, on a local disk.
  explanation:
  - Two DAGs must not share a log or a directory. DAGMAN_ALLOW_EVENTS can relax the check, at some risk.
  example: 'ERROR: aborting DAG because of bad event (job ended, submit count < 1)'
- id: dag-files-exist
  category: dag
  match:
  - 'ERROR: "{file}" already exists'
  - needed by {_} already exist
  summary: condor_submit_dag will not overwrite the files of an earlier run[[, such as {file}]].
  steps:
  - do: 'Make sure that the earlier run has ended. Then, to start afresh:'
    run: condor_submit_dag -force <DAG file>
  example: 'ERROR: "work.dag.condor.sub" already exists.'
- id: dag-removed
  category: user-action
  rank: general
  match:
  - '{Received SIGUSR1|DAG_STATUS_RM}'
  log: dagman.out
  summary: The DAGMan job was removed, with condor_rm or by a policy, and took its running nodes with it.
  steps:
  - do: Submit the DAG again to carry on from its rescue file.
  example: 01/02/27 10:00:00 Received SIGUSR1
- id: dag-halted
  category: dag
  rank: general
  match:
  - '{DAG_STATUS_HALTED|DAG is halted|because halt file}'
  log: dagman.out
  summary: The DAG is halted, so it submits no new nodes.
  steps:
  - do: Delete the DAG's .halt file to let it go on.
  example: 'DAG status: 6 (DAG_STATUS_HALTED)'
- id: dag-succeeded
  category: success
  rank: success
  match: All jobs Completed!
  log: dagman.out
  explains: [signal-crash]
  summary: 'Nothing is wrong: every node of the DAG succeeded in the end.'
  example: All jobs Completed!
- id: dag-waiting
  category: undetermined
  confidence: possible
  rank: symptom
  match:
  - '{seconds:int} seconds since last log event'
  - Pending DAG nodes
  log: dagman.out
  unless: dag-succeeded
  summary: DAGMan is only waiting for a node's job, which is idle, held or still running. dagman.out can't tell which.
  steps:
  - do: "Send me what this prints, or the end of the DAG's .nodes.log:"
    run: condor_q -dag -nobatch
  example: 600 seconds since last log event
- id: dag-failed
  category: undetermined
  confidence: possible
  rank: symptom
  match:
  - 'ERROR: the following {job|node}(s) failed'
  - '{Aborting DAG...|DAG_STATUS_NODE_FAILED|Node return val:}'
  when: node-retried
  log: dagman.out
  summary: A node of the DAG failed, and this part of dagman.out does not say why.
  steps:
  - do: 'Send me what this prints:'
    run: grep -iE -A3 'failed|error|held' <DAG file>.dagman.out | tail -n 40
  example:
  - 'ERROR: the following job(s) failed:'
  - Aborting DAG...
- id: dag-rescued
  category: dag
  confidence: likely
  rank: routine
  match: '{Found rescue DAG number|Running rescue DAG} {_:int}'
  summary: DAGMan found a rescue file, so it skips the nodes that an earlier run finished.
  steps:
  - do: 'To run every node again:'
    run: condor_submit_dag -force <DAG file>
  example: Found rescue DAG number 1; running work.dag.rescue001 in combination with normal DAG file
- id: dag-duplicate-node
  category: dag
  match:
  - '{Duplicate|duplicate} {node|job} name'
  - node name {node} already exists in DAG
  - Node {node} is defined twice
  explains: dag-syntax
  summary: Two nodes of the DAG have the same name[[, {node}]].
  steps:
  - do: Give each JOB line a name of its own, and submit again with condor_submit_dag -force.
  example: '01/02/27 10:00:00 ERROR: Duplicate node name a'
- id: dag-throttled
  category: success
  rank: harmless
  match: total {job|node|PRE script|POST script} deferrals because of
  log: dagman.out
  summary: DAGMan held some nodes back for a while, as its limits (-maxjobs, -maxidle or a category) ask. That is no fault.
  example: '01/02/27 10:00:00 Note: 50 total job deferrals because of -MaxIdle limit (1000)'
- id: jobstate-failure
  category: job-error
  confidence: likely
  rank: outcome
  match: '{node} JOB_FAILURE {job_exit:int}'
  where: {job_exit: 1..255}
  summary: The job of node {node} ran, and its own program exited with code {job_exit}. A POST script that fails after it only reports that.
  explanation: In jobstate.log the last number of a line only counts submissions.
  steps:
  - do: Read that node's .err and .out files. In Pegasus, pegasus-analyzer shows them.
  example: 1461171926 fit JOB_FAILURE 2 condorpool - 7
- id: dag-log-shrank
  category: dag
  match:
  - log file {file} has shrunk
  - DAGMan exiting due to error in log file
  log: dagman.out
  explains: dag-log-trouble
  summary: DAGMan stopped because its node log[[, {file},]] was cut, deleted or overwritten while the DAG ran.
  steps:
  - do: Keep clean-up scripts and other DAGs away from that file, then submit the DAG again.
  example: '01/02/27 10:00:00 ERROR: log file /a/b.dag.nodes.log has shrunk, probably due to being overwritten'
- id: dag-shared-log
  category: dag
  match: doesn't match ID reported earlier by submit command
  log: dagman.out
  summary: 'DAGMan read the submission of a job that is not its own: another DAG, or an earlier run, uses the same node log.'
  steps:
  - do: Give each DAG its own directory and its own log (DAGMAN_DEFAULT_NODE_LOG), and run one copy at a time.
  example: "01/02/27 10:00:00 ERROR: node a: job ID in userlog submit event (7.0.0) doesn't match ID reported earlier by submit command (8.0.0)!"
- id: dag-submit-file-stale
  category: dag
  match: older than {the |}oldest permissible version
  log: dagman.out
  summary: DAGMan refuses this DAG's .condor.sub file, which a much older version of condor_submit_dag wrote.
  steps:
  - do: 'Write it again, or plan the workflow again:'
    run: condor_submit_dag -force <DAG file>
  example: "01/02/27 10:00:00 Error: the version of this DAG's submit file is older than the oldest permissible version (7.1.2)"
- id: dag-nested-as-job
  category: dag
  match: JOB keyword for nested DAGs is prohibited
  log: dagman.out
  summary: A DAG inside a DAG must be declared with SUBDAG EXTERNAL and its .dag file, not with JOB and its .condor.sub file.
  example: '01/02/27 10:00:00 Error: The use of the JOB keyword for nested DAGs is prohibited.'
- id: dag-not-a-dag
  category: dag
  match: expected JOB, {...}token{...}(found {word:executable|universe|arguments|queue|log|output|request_memory})
  log: dagman.out
  explains: dag-syntax
  summary: 'That is a submit file, not a DAG: it begins with {word}, which is no DAG keyword.'
  steps:
  - do: Give it to condor_submit, or write a DAG file with a JOB line that names it.
  example: '01/02/27 10:00:00 a.sub (line 1): ERROR: expected JOB, DATA, or SUBDAG token (found executable)'
- id: dag-rejected
  category: dag
  rank: general
  match:
  - '{splices cannot have final nodes|Illegal variable name|DAG already has a final node|Splice names must be unique|Improperly-formatted file|DIR specification in node lines not allowed|REJECT specification|Could not change to DAG directory|Could not change to node directory|Unable to change to DAG directory|To use an inline job description}'
  - Can't read DAGMan config file
  - Could not open file {_} for input (cwd
  log: dagman.out
  summary: DAGMan rejected the DAG file. The quoted line says what it objects to.
  steps:
  - do: 'Correct that, and submit again:'
    run: condor_submit_dag -force <DAG file>
  example: '01/02/27 10:00:00 ERROR: splice a has a final node; splices cannot have final nodes'
- id: sub-dag-failed
  category: undetermined
  confidence: possible
  rank: outcome
  match: 'Job Submit File: {inner}.condor.sub'
  log: dagman.out
  explains: node-exit-code
  summary: The node[[ {node}]] that failed is itself a DAG, {inner}, and only its own dagman.out says why.
  steps:
  - do: 'Send me what this prints:'
    run: grep -iE -A3 'failed|error|held' {inner}.dagman.out | tail -n 40
  example: '01/02/27 10:00:00 Job Submit File: inner.dag.condor.sub'
- id: rescue-file-does-not-fit
  category: dag
  match: 'ERROR: {dag_file}.rescue{_:int} (line {number:int}): {detail:text}'
  log: dagman.out
  explains: dag-syntax
  summary: 'The rescue file of {dag_file} no longer fits that DAG, at its line {number}: {detail}'
  steps:
  - do: 'Mend or delete that line, and submit the DAG again. Leave out -force, which would run the finished nodes again:'
    run: condor_submit_dag {dag_file}
  example: '01/02/27 10:00:00 ERROR: work.dag.rescue001 (line 12): Unknown Job B17'
- id: dag-node-removed
  category: user-action
  confidence: possible
  rank: hint
  when: node-removed
  needs: nodes-failed
  unless: [held, node-failed, dag-removed]
  summary: 'The DAG failed because {the_job}, of its node {node}, was removed: with condor_rm, or by a policy. dagman.out does not say which.'
  steps:
  - do: 'To see who removed it:'
    run: condor_history {job} -limit 1 -af RemoveReason LastHoldReason
  example: |
    01/02/27 10:00:00 Event: ULOG_JOB_ABORTED for HTCondor Node a (12.0.0)
    01/02/27 10:00:00 ERROR: the following job(s) failed:
- id: dag-script-not-run
  category: dag
  rank: root
  when: exec-failed
  without: held
  where: {log: dagman.out}
  explains: dag-script-failed
  summary: "DAGMan could not run the PRE or POST script {executable}[[: {errno_meaning}]]. That fails its node, whatever the node's job did."
  steps:
  - do: "It must exist in the node's directory on the access point, have a #! line, and be executable:"
    run: chmod +x {executable}
  example: |
    01/02/27 10:00:00 Submitting HTCondor Node a job(s)...
    01/02/27 10:00:00 Create_Process: Cannot access specified executable "post.sh": errno = 13 (Permission denied)
