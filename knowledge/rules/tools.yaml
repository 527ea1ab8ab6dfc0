# What HTCondor's tools and Python bindings answer.
causes:
- id: ping-authorised
  category: success
  rank: success
  match:
  - '^Authorized: TRUE'
  - command using ({...}) succeeded as {user}
  generic: true
  unless: [security-failure, pinged-without-identity]
  summary: 'Nothing is wrong here: the ping succeeded, so this client[[, as {user}]] is authenticated and authorised at the level that was asked for.'
  explanation: 'The command number is only the test command for that level. "Integrity: none" beside AES is normal, since AES checks integrity itself.'
  example: 'Authorized:                  TRUE'
- id: ping-refused
  category: auth
  match: '^Authorized: FALSE'
  generic: true
  summary: The server was reached, but does not authorise this client at the level that was asked for.
  explanation: '"Remote Mapping" shows who the server takes the client for. A name that ends in @unmapped needs a line in the map file; any other must be in the ALLOW list for that level.'
  steps:
  - do: "The server's log has the reason:"
    run: grep -h 'PERMISSION DENIED' "$(condor_config_val LOG)"/*Log | tail -n 3
    admin: true
  example: 'Authorized:                  FALSE'
- id: bindings-missing
  category: job-environment
  match: No module named {'|}{module:htcondor2|htcondor|classad2|classad}{'|}$
  explains: module-missing
  summary: This Python cannot import {module}, HTCondor's bindings.
  explanation: HTCondor 25 dropped the first version of the bindings, htcondor and classad, and has only htcondor2 and classad2; old releases lack those. Otherwise the bindings are installed for another Python or virtual environment.
  steps:
  - do: 'On a new HTCondor, write:'
    write: import htcondor2 as htcondor
  - do: 'Otherwise install them for this Python:'
    run: python3 -m pip install htcondor
  example: "ModuleNotFoundError: No module named 'htcondor'"
- id: bindings-changed
  category: submit-error
  match:
  - "{'Schedd'|'Submit'} object has no attribute '{name:transaction|xquery|queue|queue_with_itemdata|submitMany}'"
  - module 'htcondor{2|}' has no attribute '{name}'
  explains: program-exception
  summary: 'This version of the Python bindings has no {name}: the script was written for another version.'
  explanation: In htcondor2, Schedd.submit() replaces transactions and Submit.queue(), and Schedd.query() replaces xquery(). A file of your own named htcondor.py can also hide the real module.
  steps:
  - do: Update the script, or the tool that calls the bindings, or install the version that it was written for.
  example: "AttributeError: 'Schedd' object has no attribute 'transaction'"
- id: bindings-bad-expression
  category: submit-error
  rank: general
  match: '{Unable to parse string into a ClassAd|Unable to parse constraint|Failed to parse constraint|ClassAdParseError}'
  explains: program-exception
  summary: A constraint or value is not a valid ClassAd expression.
  explanation: Strings need double quotes inside the expression, as in Owner == "alice", and a shell needs single quotes around the whole.
  example: 'SyntaxError: Unable to parse string into a ClassAd.'
- id: spooled-output-unwritable
  category: output-transfer
  match:
  - TOOL at {_} failed to {write to|receive} file
  - receiveJobSandbox
  without: security-failure
  summary: "The job's output could not be fetched from the schedd's spool[[ into {file}]][[: {errno_meaning}]]."
  explanation: condor_transfer_data and retrieve() write to the directory from which the job was submitted (its Iwd), which must still exist here and be writable.
  steps:
  - do: 'Create it again, then fetch once more:'
    run: '[[mkdir -p {directory}]]'
  example: 'DCSchedd::receiveJobSandbox:7003:TOOL at 192.0.2.7 failed to write to file /tmp/a/out: (errno 2) No such file or directory'
- id: spooled-input-unreadable
  category: input-transfer
  match:
  - TOOL at {_} failed to send file
  - SUBMIT at {_} failed to send file
  explains: spooling-failed
  summary: "The job's input[[ {file}]] could not be sent to the schedd's spool[[: {errno_meaning}]]."
  steps:
  - do: Check that every input file is readable here, and that the schedd's SPOOL has room. Then remove the job, which stays held, and submit again.
  example: 'DCSchedd::spoolJobFiles:7002:TOOL at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>: error reading from /home/a/in: (errno 2) No such file or directory'
- id: no-such-job
  category: lookup
  confidence: likely
  rank: hint
  match:
  - Couldn't find{/remove|/release|/hold|} all jobs
  - ^Job {job} not found
  - ^Job {job} {not held to be released|already held|already marked for removal|not running to be}
  summary: The schedd has no job of yours that fits, or it is not in the state that the command needs.
  explanation: It has finished and left the queue, is on another access point (-name), or is somebody else's.
  steps:
  - do: 'To see which:'
    run: condor_q -allusers -nobatch {job}; condor_history {job} -limit 1
  example: Couldn't find/remove all jobs in cluster 12
- id: ssh-no-shell
  category: config
  match: This account is currently not available
  generic: true
  needs: in-job-shell
  summary: The session ended at once because the account that runs the job, usually nobody, has nologin as its login shell. Your own account is fine.
  steps:
  - do: Run jobs as their owner, with one UID_DOMAIN, or as slot users (SLOT1_USER and so on) that have a real shell.
    admin: true
  example: |
    Welcome to slot1_1@ep.example.org!
    This account is currently not available.
- id: ssh-to-job-failed
  category: config
  confidence: likely
  rank: general
  match:
  - '{Failed to find sshd|Failed to execute /usr/libexec/condor/condor_ssh_to_job|condor_ssh_to_job_sshd_setup|Failed to create ssh key|Failed to start sshd|ENABLE_SSH_TO_JOB}'
  - denied by SCHEDD_ENABLE_SSH_TO_JOB
  generic: true
  without: gahp-failed
  summary: &no-sshd The execution point could not start the sshd that condor_ssh_to_job and interactive jobs need.
  explanation: &why-no-sshd The usual reasons are that openssh-server is not installed there, that ENABLE_SSH_TO_JOB is false, that the job's user has no passwd entry or shell, or SELinux.
  steps: &read-sshd-log
  - do: Read that slot's StarterLog, and .condor_ssh_to_job_1/sshd.log in the job's scratch directory.
    admin: true
  example: 'slot1@ep.example.org: Failed to find sshd.'
- id: ssh-to-job-cut-off
  category: config
  confidence: likely
  rank: general
  match: '{ssh|kex}_exchange_identification:'
  generic: true
  needs: in-job-shell
  summary: *no-sshd
  explanation: *why-no-sshd
  steps: *read-sshd-log
  example: |
    $ condor_ssh_to_job 12.0
    kex_exchange_identification: Connection closed by remote host
- id: password-needs-config-access
  category: auth
  match: Make sure you have CONFIG access
  summary: 'The master refused to store the pool password: that needs CONFIG access, which ALLOW_CONFIG does not give this user.'
  steps:
  - do: 'Check that HTCondor runs. Add this administrator, on this machine only, to ALLOW_CONFIG, and run condor_reconfig:'
    run: condor_config_val -v ALLOW_CONFIG
    admin: true
  example: Make sure you have CONFIG access to the target Master.
- id: tool-not-on-path
  category: config
  match:
  - can't find {program:condor_dagman|condor_submit} in PATH
  - Failed to exec {program:condor_submit|condor_rm|condor_submit_dag}, errno=2
  explains: dag-node-not-submitted
  summary: "{program} is not on PATH. Cron, a service or DAGMan's own job does not get your login environment."
  steps:
  - do: Put HTCondor's bin directory in PATH wherever the DAG is submitted. For DAGMan's own submissions, DAGMAN_CONDOR_SUBMIT_EXE can give the full path.
  example: "ERROR: can't find condor_dagman in PATH, aborting."
- id: version-mismatch
  category: config
  confidence: likely
  rank: general
  match:
  - '{schedd|credd|startd|starter|collector|condor version|we are talking to} is too old to'
  - '{not supported by this schedd|requires a newer version of HTCondor|Version mismatch: condor_submit_dag}'
  generic: true
  summary: 'Two parts of HTCondor are of versions that do not fit: one is too old for what the other asks.'
  steps:
  - do: 'Compare the versions of the tool or bindings and of the daemons; after an upgrade, submit a DAG with -force:'
    run: condor_version; condor_status -schedd -af Name CondorVersion
  example: 'ERROR: Late materialization is not supported by this SCHEDD'
- id: unknown-schedd-name
  category: network
  rank: general
  match: Collector has no record of schedd
  summary: 'The collector knows no schedd or submitter of that name: the name is wrong, or that schedd is down or reports elsewhere.'
  steps:
  - do: 'Compare with the names that it has; for a CE, add -pool with port 9619:'
    run: condor_status -schedd
  example: 'Error: Collector has no record of schedd/submitter'
- id: interactive-logout
  category: time-limit
  match: 'timed out waiting for input: auto-logout'
  also: command
  generic: true
  needs: in-job-shell
  summary: 'The interactive shell logged out because it had been idle for too long, and that ended the job.'
  explanation: The limit is TMOUT, 7200 seconds unless the site changes it.
  steps:
  - do: Start it again, and run long steps as an ordinary job.
  example: |
    Welcome to slot1_1@ep.example.org!
    timed out waiting for input: auto-logout
- id: bindings-call-failed
  category: undetermined
  confidence: possible
  rank: symptom
  when: program-exception
  needs: uses-bindings
  summary: The schedd or collector refused or dropped a call from the Python bindings, and the exception does not say why.
  explanation: The usual reasons are that no job fits any more, that the caller may not act on it, and a time-out.
  steps:
  - do: Call htcondor.enable_debug() first and send me its output, or SchedLog for that time.
  example: |
    schedd.edit(jobs, "A", "1")

    RuntimeError: Unable to edit jobs matching constraint
- id: windows-not-elevated
  category: auth
  rank: general
  match:
  - System error 5 has occurred
  - '{OpenSCManager|OpenService} {failed|FAILED}'
  generic: true
  needs: controls-service
  summary: "Windows refused (error 5, access denied): starting or stopping the condor service needs an administrator's, elevated, prompt."
  example: |
    C:\>net stop condor
    System error 5 has occurred.
- id: authorised-without-identity
  category: auth
  confidence: likely
  rank: outcome
  when: ping-authorised
  needs: pinged-without-identity
  summary: The server grants that access to this client although it did not authenticate. That is usual for READ; for any higher level it means that anybody who can reach the server from here has it too.
  steps:
  - do: 'Check the lists for that level, and require authentication:'
    run: condor_config_val -dump ALLOW_; condor_config_val SEC_DEFAULT_AUTHENTICATION
    admin: true
  example: |
    Remote Mapping: unauthenticated@unmapped

    Authorized: TRUE

messages:
- fact: pinged-without-identity
  match:
  - '^Remote Mapping: {unauthenticated|anonymous}'
  - succeeded as {unauthenticated|anonymous}
  generic: true
  example: 'Remote Mapping: unauthenticated@unmapped'
- fact: in-job-shell
  match:
  - Welcome to {slot|glidein}{...}@
  - '{condor_ssh_to_job|condor_submit -i|interactive job|Connection to condor-job.|Waiting for job to start|You will be logged out after}'
  also: [command, mention]
  generic: true
  example: Welcome to slot1_1@ep.example.org!
- fact: controls-service
  match:
  - '{net|sc|sc.exe} {start|stop} condor'
  - '{start|stop|restart}-service {-name |}condor'
  also: [command, mention]
  generic: true
  example: net stop condor
