messages:
- fact: daemon-exited
  match:
  - The {daemon} (pid {_:int}) exited with status {daemon_exit:int}
  - condor_{daemon}" on "{_}" exited with status {daemon_exit:int}
  - (condor_{daemon:SCHEDD|STARTD|MASTER|COLLECTOR|NEGOTIATOR|SHARED_PORT|GRIDMANAGER|CREDD|JOB_ROUTER|DEFRAG}){...} EXITING WITH STATUS {daemon_exit:int}
  - 'condor.service: Main process exited, code=exited, status={daemon_exit:int}'
  label: Daemon exited
  example: The SCHEDD (pid 1122) exited with status 4
- fact: daemon-stopped
  match:
  - '{Handling DAEMON_OFF command|Sent SIGTERM to |Sent SIGQUIT to |All daemons are gone|All shadows are gone}'
  example: Sent SIGTERM to STARTD (pid 12691)
- fact: config-detail
  match:
  - 'Config source Error "{_}", Line {_:int}: {...}{_}'
  - '{endif(s) not found|endif without matching if|else without matching if}'
  example: endif(s) not found before end-of-file

causes:
- id: config-syntax
  category: config
  match:
  - Configuration Error{...} Line {number:int}{...} while reading {config source|config file|} {file}
  - Configuration Error "{file}", Line {number:int}
  - '{Configuration Error|Error while reading config}'
  - 'Error "{file}", Line {number:int}: {Illegal Identifier|cannot parse|unexpected keyword}'
  - iteration limit exceeded while macro expanding
  explains: &deaths [daemon-fatal-exit, daemon-restarting, fatal-error, daemon-not-found, cannot-connect]
  summary: HTCondor's configuration has a syntax error[[ at line {number}]][[ of {file}]], so daemons and tools cannot start.
  steps:
  - do: 'Each line must be NAME = value, a comment, or a use, include or if statement. Correct it, then check that this runs:'
    run: condor_config_val -summary
    admin: true
  shows: config-detail
  example: Configuration Error Line 12 while reading config source /etc/condor/config.d/50-site
- id: config-bad-value
  category: config
  match:
  - '{knob} in the condor configuration is {not a valid|not an integer|too low|too high|out of bounds|not a}'
  - Invalid {expression|result (not an integer)|result} for {knob} ({...}in condor configuration
  - Syntax error in {knob} expression
  - Error parsing {knob} expression
  - Required attribute "{knob}" is not defined
  - Invalid config{!|} {knob} =
  - Can't parse attribute {...}in description of {knob:slot type|SLOT_TYPE}
  - '{knob} is set to an invalid expression'
  - "{knob} expression '{...}' does not parse"
  - Can't evaluate {knob} in the context of following ads
  - '{knob} config parameter is not a valid'
  - Invalid configuration for {knob}
  - "{knob:ENABLE_IPV4|ENABLE_IPV6} is '{_}', must be"
  - Bad description of {knob:slot type|SLOT_TYPE}
  explains: *deaths
  summary: The configuration gives {knob} a value that is not valid.
  steps:
  - do: 'Find where it is set, correct it, and restart HTCondor:'
    run: condor_config_val -v {knob}
    admin: true
  example: ERROR "ENABLE_IPV6 in the condor configuration  is not a valid boolean ("maybe").  Please set it to True or False" at line 9 in file condor_config.cpp
- id: config-not-found
  category: config
  match:
  - Neither the environment variable CONDOR_CONFIG
  - File specified in CONDOR_CONFIG environment variable
  - "{Can't read|Cannot read|Can't open|can't find|unable to read} config {source|file}"
  explains: *deaths
  summary: HTCondor cannot find or read its configuration file.
  steps:
  - do: Point CONDOR_CONFIG at condor_config, or unset it to use /etc/condor/condor_config. Check LOCAL_CONFIG_FILE too.
  example: Neither the environment variable CONDOR_CONFIG,
- id: tools-not-installed
  category: config
  confidence: likely
  match:
  - "condor_{q|submit|submit_dag|status|rm|history|config_val|version|hold|release|master}{'|}: {command |}not found"
  - "No such file or directory: 'condor_{q|submit|status|history}"
  summary: HTCondor's commands are not on this machine's PATH.
  steps:
  - do: Log in to the access point, or add HTCondor's bin directory to PATH.
  example: 'bash: condor_q: command not found'
- id: condor-account
  category: config
  match:
  - Can't find "condor" in the password file
  - '{badly formed value in CONDOR_IDS|CONDOR_IDS not defined|specified in CONDOR_IDS}'
  explains: *deaths
  summary: 'HTCondor, started as root, does not know which account to run as: there is no user condor, and CONDOR_IDS is missing or wrong.'
  steps:
  - do: 'Create the condor account, or set this to an unprivileged account:'
    write: CONDOR_IDS = <uid>.<gid>
    admin: true
  example: Can't find "condor" in the password file and CONDOR_IDS not defined in condor_config or as an environment variable.
- id: config-placeholders
  category: config
  match:
  - appear to contain default values that must be changed
  - Error computing physical memory
  - '{knob} not {specified|defined} in {config file|configuration|param table}'
  - No {knob} {directory |file |}specified in config file
  also: announces
  explains: *deaths
  summary: 'The configuration lacks a value that HTCondor needs[[: {knob}]].'
  steps:
  - do: 'Set what the message names, such as MEMORY, ALLOW_WRITE or CONDOR_HOST, and start HTCondor again:'
    run: condor_config_val -summary
    admin: true
  example: ERROR "SPOOL not defined in config file" at line 3 in file a.cpp
- id: condor-library-missing
  category: daemon-failure
  match: 'condor_{master|schedd|startd|q|status|submit|collector|version|config_val|shadow|starter}: {error while loading shared libraries|/lib}'
  summary: "HTCondor's own programs cannot start: a shared library is missing or too old, so this build does not suit this system."
  steps:
  - do: Install the package for this operating system, or the missing library.
    admin: true
  example: 'condor_master: error while loading shared libraries: libssl.so.10: cannot open shared object file'
- id: windows-service
  category: daemon-failure
  match: StartServiceCtrlDispatcher
  summary: On Windows the condor_master is a service, and cannot be started like an ordinary program (error 1063).
  steps:
  - do: "From an administrator's prompt, or with the Services panel:"
    run: net start condor
  example: 'In StartServiceCtrlDispatcher, Error number: 1063'
- id: windows-counters
  category: daemon-failure
  confidence: likely
  match:
  - '{Unexpected performance counter|loadavg thread died|unable to spawn the ProcD on Windows}'
  explains: *deaths
  summary: The daemon cannot read Windows' performance counters, which are disabled or damaged on this machine.
  steps:
  - do: "Rebuild them from an administrator's prompt, then restart the service:"
    run: lodctr /R
    admin: true
  example: 'ERROR "Unexpected performance counter size for total CPU: 0 (expected 8)" at line 1 in file procapi.cpp'
- id: windows-not-a-socket
  category: daemon-failure
  confidence: likely
  match:
  - '{WSAENOTSOCK|errno = 10038|error 10038|errno=10038}'
  explains: *deaths
  summary: Windows refused a socket that HTCondor passed to a child process (10038, WSAENOTSOCK). Antivirus, firewall or VPN software that adds a Winsock layer (an LSP) does that.
  steps:
  - do: 'List the layers, and remove or update the software that added one:'
    run: netsh winsock show catalog
    admin: true
  example: 'ERROR "select, error # = 10038 WSAENOTSOCK" at line 1 in file daemon_core.cpp'
- id: cannot-fork
  category: daemon-failure
  confidence: likely
  rank: general
  match:
  - '{fork() failed|Create_Process: fork|Create_Thread: fork|Failed to spawn shadow|CreateProcess(condor_shadow}'
  summary: 'The daemon could not start a new process: its machine, the access point if this is SchedLog, is out of memory or has reached a limit on processes.'
  steps:
  - do: Check free memory and swap, and the service's TasksMax and ulimit. On an access point, lower MAX_JOBS_RUNNING.
    admin: true
  explains: program-out-of-memory
  also: daemon-trouble
  example: 'Create_Process: fork() failed: Resource temporarily unavailable (11)'
- id: slots-over-committed
  category: config
  match:
  - "{Ran out of system resources|Can't allocate|Unable to allocate}{...} slot"
  - Ran out of system resources
  explains: *deaths
  summary: The startd's slot settings ask for more CPU, memory or disk than the machine has.
  steps:
  - do: 'Make the slots add up to the machine:'
    run: condor_config_val -dump SLOT_TYPE
    admin: true
  example: ERROR "Ran out of system resources" at line 125 in file slot_builder.cpp
- id: network-interface
  category: config
  match:
  - '{Failed to determine my IP address using NETWORK_INTERFACE|Failed to convert NETWORK_INTERFACE|is TRUE, but no IPv6 address|is TRUE, but no IPv4 address|is false, yet we found an IPv}'
  explains: *deaths
  summary: The machine has no address that fits NETWORK_INTERFACE, ENABLE_IPV4 and ENABLE_IPV6.
  steps:
  - do: "Compare these with the machine's real addresses:"
    run: condor_config_val -v NETWORK_INTERFACE ENABLE_IPV4 ENABLE_IPV6
    admin: true
  example: ERROR "Failed to determine my IP address using NETWORK_INTERFACE=eth9" at line 1 in file my_hostname.cpp
- id: spool-full
  category: disk
  when: queue-log-unwritable
  with: no-space
  explains: *deaths
  summary: The schedd stopped because the disk that holds {file} is full.
  steps:
  - do: 'Free space there, and leave job_queue.log alone; the schedd then recovers by itself:'
    run: df -h "$(condor_config_val SPOOL)"
    admin: true
  example: ERROR "write to /var/spool/condor/job_queue.log failed, errno = 28" at line 66 in file log_transaction.cpp
- id: queue-log-unwritable
  category: daemon-failure
  match:
  - '{write|flush|fsync|fdatasync} {to|of} {file} failed, errno ='
  - failed to open log {file}, errno =
  also: daemon-trouble
  explains: *deaths
  summary: 'The daemon stopped because it could not write {file}[[: {errno_meaning}]].'
  steps:
  - do: "Check that disk and the file's owner. Do not delete the file, which holds the daemon's state:"
    run: ls -l {file}
    admin: true
  example: ERROR "write to /var/spool/condor/job_queue.log failed, errno = 5" at line 66 in file log_transaction.cpp
- id: queue-log-damaged
  category: daemon-failure
  confidence: likely
  rank: general
  match:
  - '{Encountered corrupt log record|Detected unterminated log entry|occurred inside closed transaction|in corrupt logfile|bad record with op=}'
  summary: The schedd's job_queue.log has a damaged record, usually left by a full disk or a crash.
  explanation: An unfinished record at the end is dropped, and the schedd carries on. One in the middle stops it from starting.
  steps:
  - do: 'Check the disk. If the schedd does not start, stop it, keep a copy of job_queue.log, and repair or remove just the damaged line:'
    run: df -h "$(condor_config_val SPOOL)"
    admin: true
  example: 'WARNING: Encountered corrupt log record 124 (byte offset 4037)'
- id: log-disk-full
  category: disk
  when: log-unwritable
  needs: no-space
  explains: [daemon-fatal-exit, daemon-restarting, shadow-status, daemon-log-exit, program-out-of-disk, log-unwritable]
  summary: An HTCondor daemon exited (status 44) because the disk that holds its log is full.
  steps:
  - do: 'Free some space there:'
    run: df -h "$(condor_config_val LOG)"
    admin: true
  example: |
    dprintf() had a fatal error in pid 1234
    Error writing debug log
    errno: 28 (No space left on device)
- id: log-unwritable
  category: daemon-failure
  match:
  - '{dprintf() had a fatal error|had fatal error writing its log file}'
  - '{Cannot open log file|Could not open DebugFile} {''|"|}{file}{''|"}'
  - Can't open "{file:text}Log"
  also: daemon-trouble
  explains: [daemon-fatal-exit, daemon-restarting, shadow-status, daemon-log-exit, shadow-failed]
  summary: An HTCondor daemon exited because it could not write its own log.
  explanation: The usual causes are a full disk, a log directory or file that condor does not own, and too many open files.
  steps: &check-log-directory
  - do: 'Check the space and ownership, and read any dprintf_failure file there:'
    run: df -h "$(condor_config_val LOG)"; ls -la "$(condor_config_val LOG)"
    admin: true
  example:
  - dprintf() had a fatal error in pid 1234
  - 'ERROR: Shadow had fatal error writing its log file'
- id: daemon-log-exit
  category: daemon-failure
  rank: general
  when: daemon-exited
  where: {daemon_exit: 44}
  summary: 'The [[{daemon}||daemon]] exited with status 44 (DPRINTF_ERROR): it could not write its own log, usually because the disk is full or the permissions are wrong.'
  steps: *check-log-directory
  example: The SCHEDD (pid 1122) exited with status 44
- id: master-already-running
  category: daemon-failure
  match: Can't get lock on "{file:text}"
  explains: *deaths
  summary: 'The condor_master could not take its lock, {file}: another master is already running, or that directory is unusable.'
  steps:
  - do: 'Look for the other one:'
    run: pgrep -a condor_master
    admin: true
  example: ERROR "Can't get lock on "/var/lock/condor/InstanceLock"" at line 1 in file master.cpp
- id: port-in-use
  category: network
  match:
  - '{Failed to bind to command ReliSock|Sock::bind failed|Failed to listen() on|BindAnyCommandPort}'
  also: daemon-trouble
  explains: *deaths
  summary: "The daemon could not open its port: another process has it, or the address is not this machine's."
  steps:
  - do: "See what is listening on HTCondor's port:"
    run: ss -ltnp 'sport = :9618'
    admin: true
  example: Failed to bind to command ReliSock
- id: daemon-not-executable
  category: config
  confidence: likely
  match:
  - '{file}: Cannot execute'
  - '{knob} is in the DAEMON_LIST parameter, but'
  - Must have the path to {knob} defined
  summary: 'The master cannot start [[{file}||{knob}]]: the program is missing, or DAEMON_LIST or its path is wrong.'
  steps:
  - do: 'Check the list and each path:'
    run: condor_config_val -v DAEMON_LIST RELEASE_DIR SBIN
    admin: true
  explanation: The paths come from RELEASE_DIR and SBIN, which a configuration copied from another machine often has wrong.
  example: '01/02/27 10:00:00 /usr/sbin/condor_foo: Cannot execute (errno=2, No such file or directory)'
- id: daemon-hung
  category: daemon-failure
  match:
  - The {daemon} (pid {_:int}) was killed because it was no longer responding
  - condor_{daemon}" on "{_}" was killed because it was no longer responding
  - Child pid {starter_pid:int} appears hung
  - pid {shadow_pid:int} successfully killed because the {daemon} was hung
  - '{daemon:starter|Starter} (pid {starter_pid:int}) is not responding to the request to hardkill'
  also: daemon-trouble
  label: Killed as hung
  explains: &effects [lost-connection, starter-gone, lease-expired, run-cut-short, shadow-says-evicted, daemon-killed, daemon-restarting, starter-died, daemon-crashed]
  summary: '[[The {daemon}||A child of the {writer} daemon||An HTCondor daemon]] stopped responding, and was killed as hung.'
  explanation: The startd's children are starters, and the schedd's are shadows. It sent no keep-alive within NOT_RESPONDING_TIMEOUT, and was usually blocked on a slow or dead file system, on DNS, or on an overloaded machine.
  steps:
  - do: Read the last lines that it logged before the gap, and the system log for I/O errors.
    admin: true
  example:
  - 'ERROR: Child pid 17703 appears hung! Killing it hard.'
  - The SCHEDD (pid 41) was killed because it was no longer responding
  - Shadow pid 41 successfully killed because the Shadow was hung.
  - starter (pid 41) is not responding to the request to hardkill its job.
- id: starter-died
  category: daemon-failure
  match: Starter pid {starter_pid:int} died on signal {signal:int}
  log: StartLog
  label: Starter died
  explains: [daemon-crashed, lost-connection, starter-gone, lease-expired, run-cut-short, shadow-says-evicted]
  summary: The condor_starter that looked after {the_job} died of signal {signal}[[ ({signal_name})]], so the run was lost. That signal is the starter's, not the job's.
  explanation: &signals Signal 9 comes from outside, usually the kernel's out-of-memory killer or a person. Signal 11 or 6 is a crash in HTCondor.
  steps: &after-death
  - do: "Read the end of that daemon's own log for a stack dump, and ask the kernel:"
    run: dmesg -T | grep -iE 'out of memory|killed process|segfault'
    admin: true
  example: Starter pid 2586 died on signal 9 (signal 9 (Killed))
- id: daemon-killed
  category: daemon-failure
  match:
  - The {daemon} (pid {_:int}) died due to signal {signal:int}
  - condor_{daemon}" on "{_}" died due to signal {signal:int}
  - The {daemon} (pid {_:int}) died due to
  - '{daemon:Shadow|Local starter} pid {shadow_pid:int}{...} died with signal {signal:int}'
  - '{daemon:Shadow|Local starter} pid {shadow_pid:int}{...} died with'
  label: Daemon died
  unless: daemon-stopped
  shows: [daemon-restarting, daemon-crashed]
  explains: [lost-connection, starter-gone, lease-expired, run-cut-short, shadow-says-evicted, daemon-restarting, claim-refused, never-started, claim-lease-expired, daemon-crashed]
  summary: The {daemon} daemon died[[ of signal {signal} ({signal_name})]]. That is HTCondor's own process, not a job.
  explanation: *signals
  steps: *after-death
  example:
  - The SCHEDD (pid 20565) died due to signal 11 (Segmentation fault)
  - Shadow pid 1697 died with signal 9 (Killed)
- id: daemon-crashed
  category: daemon-failure
  match:
  - 'Caught signal {signal:int}: si_code'
  - Stack dump for process {_:int} at timestamp
  - Assertion ERROR on (
  - '^Exception code: {_} {ACCESS_VIOLATION|STACK_OVERFLOW|ILLEGAL_INSTRUCTION|INT_DIVIDE_BY_ZERO}'
  also: daemon-trouble
  label: Daemon crashed
  explains: [lost-connection, starter-gone, lease-expired, run-cut-short, shadow-says-evicted, daemon-restarting, daemon-fatal-exit, shadow-failed]
  summary: '[[The {writer}||An HTCondor daemon]] crashed[[ with signal {signal} ({signal_name})]]. That is most likely a bug in HTCondor, not a fault in a job.'
  steps:
  - do: 'Upgrade to the newest release of your series. If it recurs, send the stack dump, the lines before it and this to the HTCondor developers:'
    run: condor_version
    admin: true
  example:
  - Stack dump for process 5232 at timestamp 1798907954 (12 frames)
  - ERROR "Assertion ERROR on (m_sock)" at line 12 in file a.cpp
  - 'Exception code: C0000005 ACCESS_VIOLATION'
- id: procd-failed
  category: daemon-failure
  match:
  - '{ProcD has failed|unable to spawn the ProcD|error communicating with ProcD}'
  - '{unable to start the ProcD|error received from procd|error initializing local server|ProcFamilyClient: failed to start connection}'
  explains: *deaths
  summary: The condor_procd, which tracks processes for the other daemons, could not start, died or cannot be reached.
  steps:
  - do: Read ProcLog and MasterLog for that time, then restart HTCondor on that machine.
    admin: true
  explanation: It needs to write its pipe at PROCD_ADDRESS, in the LOCK or RUN directory, which must exist and belong to the account that HTCondor runs as. A second HTCondor on the machine needs its own.
  example: ERROR "ProcD has failed" at line 620 in file proc_family_proxy.cpp
- id: out-of-descriptors
  category: daemon-failure
  match:
  - '{file descriptor safety level exceeded|PANIC -- OUT OF FILE DESCRIPTORS}'
  explains: *deaths
  summary: The daemon has nearly run out of file descriptors, and is turning connections away.
  steps:
  - do: Raise MAX_FILE_DESCRIPTORS, and the service's own limit, then restart it.
    admin: true
  example: 'file descriptor safety level exceeded: limit 820, registered socket count 818'
- id: queue-update-failed
  category: daemon-failure
  confidence: likely
  rank: outcome
  match:
  - '{Maximum number of job cleanup retry attempts|Failed to update job queue|Failed to perform final update to job queue}'
  log: ShadowLog
  summary: The shadow could not record the state of {the_job} in the schedd, so a finished job may run again.
  steps:
  - do: 'Read SchedLog for that time: the schedd was down, overloaded or refusing the shadow.'
    admin: true
  example:
  - Maximum number of job cleanup retry attempts (SHADOW_MAX_JOB_CLEANUP_RETRIES=5) reached; Forcing job requeue!
  - Failed to update job queue!
- id: startd-failed
  category: daemon-failure
  match: Startd EXCEPT
  also: stopping
  summary: '{Job} was evicted because the startd on its machine[[, {host},]] stopped on a fatal error.'
  steps:
  - do: Find the ERROR line in that machine's StartLog.
    admin: true
  example: 'Reason: Startd EXCEPT'
- id: shadow-error
  category: undetermined
  confidence: possible
  rank: outcome
  match:
  - 'ERROR "Error from {starter on |}{_}: {detail:text}"'
  when: shadow-exception
  with: where-it-ran
  summary: The run of {the_job} ended with an error from the execution point[[ {host}]] that I do not know. The job goes back to idle.
  steps:
  - do: Send me that machine's StarterLog for the slot, around [[{time}||that time]].
    admin: true
  example: 'ERROR "Error from slot1@ep.example.org: something odd" at line 600 in file pseudo_ops.cpp'
- id: fatal-error
  category: daemon-failure
  confidence: likely
  rank: outcome
  match:
  - ERROR "{detail:text}" at line {_:int}
  also: daemon-trouble
  without: shadow-error
  label: Fatal error
  explains: [daemon-fatal-exit, daemon-restarting, shadow-failed]
  summary: '[[The {writer}||An HTCondor daemon]] stopped on a fatal error: {detail}'
  explanation: The file and line named there are in HTCondor's source, not yours. The daemon exits with status 4.
  steps:
  - do: Send me the 20 lines before that one in [[{log}||the same log]], which usually show what led to it.
  example: ERROR "Something unexpected" at line 12 in file schedd.cpp
- id: shadow-exception
  category: undetermined
  confidence: possible
  rank: hint
  match:
  - Shadow exception!
  - ^MyType = ShadowExceptionEvent
  also: stopping
  phase: end
  label: Shadow exception
  summary: The shadow of {the_job} hit an error, and the job went back to idle. The job's own program is not what failed.
  steps: &shadow-errors
  - do: "Send me the shadow's ERROR line from ShadowLog, on the access point:"
    run: grep -Fw [[{job}||{shadow_pid}||<job id>]] "$(condor_config_val LOG)/ShadowLog" | grep -B5 ERROR
  example: 007 (12.000.000) 01/02 10:00:00 Shadow exception!
- id: shadow-failed
  category: undetermined
  confidence: possible
  rank: hint
  when: shadow-exited
  where: {shadow_exit: 4}
  shows: [shadow-reaped, shadow-exception-noted]
  summary: "[[The shadow of job {job}||Shadow {shadow_pid}||A shadow]] stopped on a fatal error of its own, and this paste can't tell why: the cause is in ShadowLog."
  explanation: 'If ShadowLog has no line for it, the shadow could not open that file: check its owner and permissions.'
  steps: *shadow-errors
  example: Shadow pid 41 for job 12.0 exited with status 4
- id: shadow-exception-noted
  category: undetermined
  confidence: possible
  rank: symptom
  match:
  - exited with {job |}exception code
  - has had {_:int} shadow exceptions
  log: SchedLog
  summary: A shadow stopped on a fatal error of its own (status 4), and the cause is in ShadowLog.
  steps:
  - do: 'Send me what this prints on the access point:'
    run: grep -B5 ERROR "$(condor_config_val LOG)/ShadowLog" | tail -n 30
  example:
  - 'ERROR: Shadow exited with job exception code!'
  - 'ERROR: Shadow exited with exception code!'
  - Match for cluster 12 has had 5 shadow exceptions, relinquishing.
  - Match for 12.0 has had 2 shadow exceptions, relinquishing.
- id: daemon-fatal-exit
  category: daemon-failure
  rank: outcome
  when: daemon-exited
  where: {daemon_exit: [1..43, 45..98, 100..255]}
  shows: [daemon-restarting]
  explains: [daemon-restarting]
  summary: The [[{daemon}||master]] daemon exited with status {daemon_exit}[[ ({daemon_exit_name})]], and the reason is in its own log, not here.
  explanation: '[[{daemon_exit_meaning} ]]The master restarts the other daemons, waiting longer each time; only the service manager restarts the master.'
  steps:
  - do: 'Send me the last ERROR line of [[{daemon_log}||its log]]:'
    run: grep -h -B5 'ERROR "' "$(condor_config_val LOG)"/[[{daemon_log}||*Log]] | tail -n 20
    admin: true
  example: The SCHEDD (pid 1122) exited with status 4
- id: daemon-restarting
  category: daemon-failure
  confidence: possible
  rank: hint
  match:
  - restarting {program} in {_:int} seconds
  - Sending obituary for "{program}"
  log: MasterLog
  summary: '{program} exited unexpectedly, and the master is starting it again. Its own log says why.'
  example:
  - 01/02/27 10:00:00 restarting /usr/sbin/condor_schedd in 10 seconds
  - Sending obituary for "/usr/sbin/condor_schedd"
- id: service-failed
  category: daemon-failure
  confidence: possible
  rank: hint
  match: 'condor{-ce|}.service{: Failed|: Start request repeated| failed| entered failed state}'
  summary: The condor service failed to start or stopped. Its reason is in MasterLog or, if that was never opened, in the journal.
  steps:
  - do: 'Send me what these print:'
    run: journalctl -u condor -n 30; tail -n 30 "$(condor_config_val LOG)/MasterLog"
    admin: true
  example: "condor.service: Failed with result 'exit-code'."
- id: daemon-shut-down
  category: success
  rank: routine
  when: daemon-exited
  where: {daemon_exit: [0, 99]}
  explains: [ended-result-unseen]
  summary: The [[{daemon}||master]] daemon shut down cleanly, with status {daemon_exit}, as it does when it is asked to.
  example: The STARTD (pid 12691) exited with status 0
- id: starter-setup-failed
  category: undetermined
  confidence: possible
  rank: symptom
  match:
  - '{Failed to start job, exiting|Failed to initialize JobInfoCommunicator|Unable to start job.}'
  log: StarterLog
  summary: The starter could not start {the_job}. The cause is a few lines above that, in the same StarterLog.
  steps:
  - do: Send me the 15 lines before it.
  example:
  - Failed to start job, exiting
  - Failed to initialize JobInfoCommunicator, aborting

# Configuration that was pasted
- id: knob-misspelt
  category: config
  confidence: likely
  rank: hint
  when: misspelt-knob
  with: misspelt-knob
  summary: 'The configuration sets {typo}, which HTCondor does not read: you probably meant {meant}.'
  steps:
  - do: 'Correct it, run condor_reconfig, and check:'
    run: condor_config_val -v {meant}
    admin: true
  example: NEGOTIATOR_CONSIDER_PREEMTION = False
  near_miss: |
    MY_PREEMPT = False
    PREEMPT = $(MY_PREEMPT)
- id: config-can-stop-jobs
  category: lookup
  confidence: likely
  rank: hint
  when: routes-live
  unless: [stopping, shadow-exited]
  summary: With this configuration a running job can still be stopped, by {live_routes}.
  explanation: &routes
  - '[[Always open: {routes_open}.]]'
  - "[[Depends on the job or machine, so I can't say when it applies: {routes_depends}.]]"
  - '[[Closed: {routes_closed}.]]'
  - '[[Closed only by default, unless another file sets it: {routes_default}.]]'
  - None of these settings stops condor_rm, condor_hold, condor_drain, a shutdown, or a memory or time limit.
  steps:
  - do: 'To close what is open, set this and run condor_reconfig:'
    write: '{closing_lines}'
    admin: true
  - do: 'Rank and priority preemption can also both be closed on the central manager:'
    write: NEGOTIATOR_CONSIDER_PREEMPTION = False
    admin: true
  links: https://htcondor.readthedocs.io/en/latest/admin-manual/ep-policy-configuration.html
  example: |
    PREEMPT = False
    RANK = (Owner == "alice")
- id: config-stops-no-jobs
  category: lookup
  confidence: likely
  rank: hint
  when: routes-closed
  unless: [stopping, shadow-exited]
  summary: Nothing in this configuration preempts, suspends or holds a running job.
  explanation: *routes
  steps:
  - do: 'Check what the daemons really use, on an execution point and on the central manager:'
    run: condor_config_val -v PREEMPT SUSPEND RANK PREEMPTION_REQUIREMENTS NEGOTIATOR_CONSIDER_PREEMPTION
  links: https://htcondor.readthedocs.io/en/latest/admin-manual/ep-policy-configuration.html
  example: |
    use POLICY : DESKTOP
    use POLICY : ALWAYS_RUN_JOBS
- id: config-unknown-template
  category: config
  match: 'use {family}: does not recognise {name}'
  explains: [config-syntax, daemon-fatal-exit, daemon-restarting, fatal-error, daemon-not-found, cannot-connect]
  summary: 'The configuration has "use {family} : {name}", and this version of HTCondor has no such template.'
  explanation: The roles are CentralManager, Submit, Execute and Personal.
  steps:
  - do: Correct that line, or upgrade if the template is newer than this version.
    admin: true
  example: 'Configuration Error "/etc/condor/config.d/a", Line 2: use ROLE: does not recognise Worker'
- id: service-watchdog
  category: daemon-failure
  match: condor{-ce|}.service{:|} watchdog timeout
  explains: [service-failed, daemon-killed, daemon-crashed]
  summary: systemd's watchdog killed the condor_master, which had been blocked for too long, usually on a slow disk, NFS or DNS.
  steps:
  - do: 'Mend what blocks it, and raise WatchdogSec in an override of the unit:'
    run: systemctl edit condor
    admin: true
  example: 'condor.service: Watchdog timeout (limit 5s)!'
- id: shut-down-by-policy
  category: success
  rank: success
  match: The DaemonShutdown{Fast|} expression {...}evaluated to TRUE
  unless: evicted-or-busy
  summary: 'Nothing is wrong: the daemon shut itself down because its DAEMON_SHUTDOWN expression became true, as a pilot does when it has been idle for too long or is near its end.'
  explanation: Status 99 tells the master not to restart it.
  example: '01/02/27 10:00:00 The DaemonShutdown expression "Activity == "Idle"" evaluated to TRUE: starting graceful shutdown'
- id: directory-unusable
  category: config
  match:
  - "DaemonCore: ERROR: can't create directory {directory}"
  - '{stat|chmod} exec path ({directory})'
  - '{directory:LOG|SPOOL|EXECUTE|LOCK} directory{...} {does not exist|is not a directory|not writable}'
  - '{failed to|Cannot} chdir to dir <{directory}>'
  explains: [daemon-fatal-exit, daemon-restarting, fatal-error, daemon-not-found, cannot-connect, service-failed]
  summary: One of HTCondor's own directories, {directory}, is missing or closed to the account that it runs as.
  steps:
  - do: 'Create each of these, owned by condor. Those under /run vanish at a reboot unless tmpfiles.d makes them:'
    run: ls -ld $(condor_config_val LOG SPOOL EXECUTE LOCK)
    admin: true
  example: "DaemonCore: ERROR: can't create directory /var/lock/condor"
- id: spool-version
  category: daemon-failure
  match: the SPOOL directory {requires that I support|is written in} spool version
  explains: *deaths
  summary: The schedd cannot read its SPOOL, which a much newer or older HTCondor wrote.
  steps:
  - do: Go back to the version that wrote it, let its jobs finish, and change versions with an empty queue.
    admin: true
  example: 01/02/27 10:00:00 ERROR "According to /var/lib/condor/spool/spool_version, the SPOOL directory requires that I support spool version 1, but I only support 0." at line 64
- id: no-starter
  category: config
  match: '{No valid starters were found|No starter found to run this job|Cannot find a starter|no starter found}'
  explains: [claim-refused, never-started, harmless-probe]
  summary: The startd has no working condor_starter for this job, so it cannot run it.
  steps:
  - do: 'Run the starter by hand with -classad, to see whether a library or a permission is missing. To find it:'
    run: condor_config_val STARTER
    admin: true
  example: '01/02/27 10:00:00 WARNING WARNING WARNING: No valid starters were found!  Is something wrong with your Condor installation?'
- id: starter-failed
  category: undetermined
  confidence: possible
  rank: symptom
  when: starter-exited
  where: {starter_exit: ['1', '4', '44']}
  unless: [ended, stopping]
  summary: The condor_starter gave up with status {starter_exit}, which is not the job's exit code. Only that slot's StarterLog says why.
  steps:
  - do: 'Send me the end of it, from that machine:'
    run: tail -n 30 "$(condor_config_val LOG)"/StarterLog.slot*
    admin: true
  example: 01/02/27 10:00:00 Starter pid 41 exited with status 1
- id: selinux-denied
  category: config
  match: 'avc: denied {...}{comm="condor_|condor_master_t|condor_schedd_t|condor_startd_t|condor_collector_t}'
  explains: *deaths
  summary: SELinux forbids something that an HTCondor daemon needs.
  steps:
  - do: "See what was denied. If HTCondor's directories were moved, give them their labels with semanage fcontext and restorecon:"
    run: ausearch -m avc -ts recent | audit2why
    admin: true
  example: 'AVC avc:  denied  { write } for  pid=41 comm="condor_schedd" name="spool"'
- id: locks-unavailable
  category: file-access
  confidence: likely
  rank: outcome
  match:
  - FileLock::obtain({_}) failed
  - lock_file returning ERROR
  summary: 'HTCondor could not lock a log file[[: {errno_meaning}]]. That usually means a log on NFS, or on another file system with no working locks.'
  steps:
  - do: "Keep the job's log, and HTCondor's LOG and LOCK, on a local disk. Otherwise an admin can set:"
    write: IGNORE_NFS_LOCK_ERRORS = True
  example: 01/02/27 10:00:00 FileLock::obtain(1) failed - errno 37 (No locks available)
- id: daemon-overloaded
  category: daemon-failure
  confidence: possible
  rank: hint
  match: '{not forking because reached max workers|Cannot service query; too many|dropping query|Too many history requests|exceeded max_concurrency|Cowardly refusing to queue more than}'
  summary: The daemon has more queries than it can serve, and is delaying or dropping them.
  steps:
  - do: Find who polls it so often, such as watch condor_q or a monitor, and slow that down.
    admin: true
  example: '01/02/27 10:00:00 ForkWork: not forking because reached max workers 8'
- id: socket-directory
  category: config
  match:
  - '{socket name is too long|cannot write to the DAEMON_SOCKET_DIR|appropriate DAEMON_SOCKET_DIR}'
  - DAEMON_SOCKET_DIR {_} setting is too long
  - 'SharedPortEndpoint: failed to bind to'
  explains: *deaths
  summary: 'The daemon cannot make its socket: DAEMON_SOCKET_DIR is not writable, or its path is over the limit of about 100 characters.'
  steps:
  - do: Set it to a short, local directory that HTCondor may write to.
    admin: true
  example: '01/02/27 10:00:00 ERROR: SharedPortEndpoint: full listener socket name is too long.'
- id: ports-used-up
  category: network
  match: failed to bind any port within
  explains: [never-started, shadow-failed, cannot-connect, fatal-error]
  summary: Every port between LOWPORT and HIGHPORT is in use, so no more connections can be made.
  steps:
  - do: 'Widen the range, or unset both: with the shared port, only 9618 need be open.'
    admin: true
  example: 01/02/27 10:00:00 Sock::bindWithin - failed to bind any port within (9600 ~ 9700)
- id: clock-jumped
  category: daemon-failure
  match: The system clock{ed|} jumped {seconds:int} seconds
  log: MasterLog
  explains: daemon-restarting
  summary: The master restarted all daemons on purpose, because the system clock jumped by {seconds} seconds, as after a resumed VM or a step by NTP.
  steps:
  - do: Set the clock before HTCondor starts, and let NTP slew it rather than step it.
    admin: true
  example: 01/02/27 10:00:00 The system clocked jumped 5412 seconds unexpectedly.  Restarting all daemons
- id: restarted-for-upgrade
  category: success
  rank: hint
  match: '{program} was modified{...} restarting'
  log: MasterLog
  explains: daemon-restarting
  summary: 'Nothing is wrong: the master saw that {program} had changed, as after an upgrade, and restarted in good order.'
  explanation: Running jobs are evicted by that, unless MASTER_NEW_BINARY_RESTART is PEACEFUL or NEVER.
  example: 01/02/27 10:00:00 /usr/sbin/condor_master was modified, restarting /usr/sbin/condor_master.
- id: group-not-defined
  category: config
  rank: outcome
  match:
  - ignoring group name {group} with missing parent
  - defaulting undefined group name {group} to group
  log: NegotiatorLog
  summary: The negotiator does not know the accounting group {group}, so its quota is ignored and its jobs count as ungrouped.
  steps:
  - do: 'List it, and each parent of it, in GROUP_NAMES:'
    run: condor_config_val -v GROUP_NAMES
    admin: true
  example: '01/02/27 10:00:00 group quotas: WARNING: ignoring group name a.b with missing parent a'
- id: resource-script-failed
  category: config
  match: Failed to execute local resource '{name}' inventory script
  explains: *deaths
  summary: The startd could not run the program that lists its {name}, so it offers none.
  steps:
  - do: Run that program by hand, as the condor user.
    admin: true
  example: 01/02/27 10:00:00 Failed to execute local resource 'GPUs' inventory script "/usr/libexec/condor/condor_gpu_discovery"
- id: daemon-program-missing
  category: config
  rank: root
  match:
  - Cannot access specified executable "{...}{program:condor_shadow|condor_starter|condor_gridmanager|condor_procd|condor_dagman}"
  - Failed to exec {...}{program:condor_starter|condor_shadow}, errno
  - Failed to execute {...}{program:condor_starter|condor_shadow}!
  explains: [executable-missing, executable-denied, executable-failed, cannot-fork, requirement-unmet, job-refuses-slots, no-starter]
  summary: HTCondor's own {program} is not where the configuration says, or cannot be run, so no job can start. The job is not at fault.
  steps:
  - do: 'Correct the path, and restart HTCondor:'
    run: condor_config_val -v SHADOW STARTER SBIN
    admin: true
  example: '01/02/27 10:00:00 Create_Process: Cannot access specified executable "/usr/local/sbin/condor_shadow": errno = 2 (No such file or directory)'
- id: site-script-not-run
  category: config
  rank: root
  when: exec-failed
  without: [held, where-it-ran, daemon-program-missing]
  where: {log: [StartLog, MasterLog, CollectorLog, NegotiatorLog]}
  summary: "The {writer} could not run {executable}[[: {errno_meaning}]]. That is a program named in the configuration, such as a STARTD_CRON job or a hook, and no user's job."
  steps:
  - do: 'Find the knob that names it, and correct the path or the file:'
    run: condor_config_val -dump | grep -F {executable}
    admin: true
  example: |
    01/02/27 10:00:00 CronJob: Initializing job 'A' (/opt/a)
    01/02/27 10:00:00 Create_Process: Cannot access specified executable "/opt/a": errno = 2 (No such file or directory)
- id: cron-job-failed
  category: config
  confidence: likely
  rank: hint
  match:
  - "CronJob: Error running job '{name}'"
  - "CronJob: '{name}' (pid {_}) {exit_status=1|exit_status=2|exit_signal}"
  summary: The daemon's cron job {name} (STARTD_CRON or SCHEDD_CRON) failed, so the attributes that it publishes are missing or old.
  steps:
  - do: 'Run it by hand, as the condor user. To find it:'
    run: condor_config_val -dump CRON
    admin: true
  example: "01/02/27 10:00:00 CronJob: Error running job 'CVMFS'"
- id: config-include-missing
  category: config
  match: "Include Depth {_} can't open file {file}:"
  explains: [config-syntax, daemon-fatal-exit, daemon-restarting, fatal-error, system-file-missing, program-file-missing]
  summary: HTCondor's configuration includes {file}, which is missing or unreadable, so daemons and tools cannot start.
  steps:
  - do: Restore that file, or write "include ifexist :" if it is optional.
    admin: true
  example: 'Config source Error "/etc/a", Line 0, Include Depth 2: can''t open file /etc/a: No such file or directory'
