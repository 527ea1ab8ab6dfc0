# Daemons that exit, hang or cannot start.
messages:
- fact: daemon-exited
  match:
  - The {daemon} (pid {_:int}) exited with status {daemon_exit:int}
  - condor_{daemon}" on "{_}" exited with status {daemon_exit:int}
  - (condor_{daemon:SCHEDD|STARTD|MASTER|COLLECTOR|NEGOTIATOR|SHARED_PORT|GRIDMANAGER|CREDD|JOB_ROUTER|DEFRAG}){...} EXITING WITH STATUS {daemon_exit:int}
  - 'condor.service: Main process exited, code=exited, status={daemon_exit:int}'
  label: Daemon exited
  speaker: [daemon, other]
  source: [src/condor_master.V6/masterDaemon.cpp, src/condor_daemon_core.V6/daemon_core_main.cpp]
  example:
  - The SCHEDD (pid 1122) exited with status 4
  - '"/usr/sbin/condor_schedd" on "ap.example.org" exited with status 4.'
  - '**** condor_schedd (condor_SCHEDD) pid 1122 EXITING WITH STATUS 0'
  - 'condor.service: Main process exited, code=exited, status=4/NOPERMISSION'
- fact: daemon-stopped
  match:
  - '{Handling DAEMON_OFF command|Sent SIGTERM to |Sent SIGQUIT to |All daemons are gone|All shadows are gone}'
  speaker: [master, schedd]
  source: [src/condor_master.V6/masterDaemon.cpp, src/condor_schedd.V6/schedd.cpp]
  example: Sent SIGTERM to STARTD (pid 12691)
- fact: config-detail
  match: 'Config source Error "{_}", Line {_:int}: {...}{_}'
  speaker: [daemon, tool]
  source: src/condor_utils/config.cpp
  example: 'Config source Error "/etc/condor/config.d/50-site", Line 3: x is not a valid if condition'

causes:
- id: tools-not-installed
  category: config
  speaker: [shell, other]
  source: docs/getting-htcondor/install-linux-as-user.rst
  confidence: likely
  match:
  - "condor_{q|submit|submit_dag|status|rm|history|config_val|version|hold|release|master}{'|}: {command |}not found"
  - "No such file or directory: 'condor_{q|submit|status|history}"
  summary: HTCondor's commands are not on this machine's PATH.
  steps:
  - do: Log in to the access point, or add HTCondor's bin directory to PATH. Containers and worker nodes usually lack the commands, so submit from outside them.
  example:
  - 'bash: condor_q: command not found'
  - 'FileNotFoundError: [Errno 2] No such file or directory: ''condor_submit'''

- id: tool-raised-exception
  category: undetermined
  confidence: possible
  rank: hint
  when: python-traceback
  speaker: [htcondor, condor_watch_q]
  explains: python-traceback
  summary: That exception is from HTCondor's own command, and says nothing about your jobs.
  steps:
  - do: 'Try it outside any virtual or conda environment, with LC_ALL=C.UTF-8 set. If it still fails, report the traceback and this version to the htcondor-users list:'
    run: condor_version
  source: docs/man-pages/condor_watch_q.rst
  example: "$ condor_watch_q\nTraceback (most recent call last):\n  File \"/usr/bin/condor_watch_q\", line 31, in <module>\nMemoryError"

- id: job-lacks-condor-tools
  category: job-environment
  confidence: likely
  when: tools-not-installed
  speaker: job
  explains: [tools-not-installed, command-missing, exit-not-found]
  summary: The job called one of HTCondor's commands, which the execution point or its container does not have on the job's PATH.
  explanation: Even where the commands are installed, a worker seldom has a schedd of its own to ask or to submit to.
  steps:
  - do: Run that step on the access point, as a DAG's PRE or POST script or as a job with universe = local. A job can read its own ad from the file that $_CONDOR_JOB_AD names.
  source: docs/users-manual/env-of-job.rst
  example: "$ cat job.err\n./run.sh: line 4: condor_q: command not found"

- id: job-finds-no-schedd
  category: network
  confidence: likely
  when: no-local-schedd
  speaker: job
  explains: [no-local-schedd]
  summary: A command inside the job looked for a schedd where the job ran, and found none. An execution point seldom has one.
  steps:
  - do: Run that step on the access point, as a DAG's PRE or POST script or as a job with universe = local. Or name the access point's schedd with -name, for which the job needs a token.
  source: src/condor_daemon_client/daemon.cpp
  example: "$ cat job.err\nError: Can't find address of local schedd"

- id: condor-library-missing
  category: daemon-failure
  speaker: [shell, other]
  source: docs/getting-htcondor/install-linux-as-user.rst
  match: 'condor_{tool:master|schedd|startd|q|status|submit|collector|version|config_val|shadow|starter}: {error while loading shared libraries|/lib}'
  without: library-version-warning
  summary: "HTCondor's own programs[[, such as condor_{tool},]] cannot start: a shared library is missing or too old."
  steps:
  - do: If the library is from conda or another environment that you set up, unset LD_LIBRARY_PATH for the command.
  - do: Otherwise this build does not suit this system. Install the package for this operating system, or the missing library.
    admin: true
  example: 'condor_master: error while loading shared libraries: libssl.so.10: cannot open shared object file'

- id: library-version-warning
  category: success
  rank: harmless
  speaker: [shell, other]
  source: https://github.com/bminor/glibc/blob/HEAD/elf/dl-version.c
  match: 'condor_{_}: {_}: no version information available'
  summary: 'This is only a warning from the loader: the command found a library that was built differently from the one that it expects, and ran all the same.'
  explanation: If the command then misbehaves, unset LD_LIBRARY_PATH for it, or install the package for this operating system.
  example: 'condor_q: /lib64/libcrypto.so.10: no version information available (required by condor_q)'

- id: windows-service
  category: daemon-failure
  speaker: master
  source: src/condor_master.V6/service.WINDOWS.cpp
  match: StartServiceCtrlDispatcher
  summary: On Windows the condor_master is a service, and this one exited because it could not connect to the service manager.
  explanation: Error 1063 means that it was started like an ordinary program, which recent releases allow. For another number, net helpmsg gives the reason.
  steps:
  - do: "From an administrator's prompt, or with the Services panel:"
    run: net start condor
  example: 'In StartServiceCtrlDispatcher, Error number: 1063'

- id: network-interface
  category: config
  speaker: [daemon, tool]
  source: src/condor_utils/my_hostname.cpp
  match:
  - '{Failed to determine my IP address using NETWORK_INTERFACE|is TRUE, but no IPv6 address|is TRUE, but no IPv4 address|is false, yet we found an IPv}'
  explains: [daemon-fatal-exit, daemon-restarting, fatal-error, daemon-not-found, cannot-connect]
  summary: The machine has no address that fits NETWORK_INTERFACE, ENABLE_IPV4 and ENABLE_IPV6.
  steps:
  - do: "Compare these with the machine's real addresses:"
    run: condor_config_val -v NETWORK_INTERFACE ENABLE_IPV4 ENABLE_IPV6
    admin: true
  example: ERROR "Failed to determine my IP address using NETWORK_INTERFACE=eth9" at line 1 in file my_hostname.cpp

- id: spool-full
  category: disk
  source: src/condor_utils/log_transaction.cpp
  when: queue-log-unwritable
  with: no-space
  explains: [daemon-fatal-exit, daemon-restarting, fatal-error, daemon-not-found, cannot-connect]
  summary: '[[The {writer}||An HTCondor daemon]] stopped because the disk that holds [[{file}||its transaction log]] is full.'
  steps:
  - do: 'Free space there. Leave job_queue.log (of the schedd) and Accountantnew.log (of the negotiator) alone; each recovers by itself:'
    run: df -h "$(condor_config_val SPOOL)"
    admin: true
  example: ERROR "write to /var/spool/condor/job_queue.log failed, errno = 28" at line 66 in file log_transaction.cpp

- id: log-disk-full
  category: disk
  source: src/condor_utils/dprintf.cpp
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

- id: daemon-log-exit
  category: daemon-failure
  source: src/condor_utils/dprintf.cpp
  rank: general
  when: daemon-exited
  where: {daemon_exit: 44}
  summary: 'The [[{daemon}||daemon]] exited with status 44 (DPRINTF_ERROR): it could not write its own log, usually because the disk is full or the permissions are wrong.'
  steps:
  - do: 'Check the space and ownership, and read any dprintf_failure file there:'
    run: df -h "$(condor_config_val LOG)"; ls -la "$(condor_config_val LOG)"
    admin: true
  example: The SCHEDD (pid 1122) exited with status 44

- id: port-in-use
  category: network
  speaker: daemon
  source: src/condor_daemon_core.V6/daemon_core.cpp
  match: '{Sock::bind failed|Failed to listen() on}'
  also: daemon-trouble
  explains: [daemon-fatal-exit, daemon-restarting, fatal-error, daemon-not-found, cannot-connect]
  summary: "The daemon could not open its port: another process has it, or the address is not this machine's."
  steps:
  - do: "See what is listening on HTCondor's port:"
    run: ss -ltnp 'sport = :9618'
    admin: true
  example:
  - Sock::bind failed
  - Failed to listen() on command ReliSock.
  messages:
  - match: '{Failed to bind to command ReliSock|BindAnyCommandPort}'
    summary: The daemon could not open a port to listen on, although any free one would have done.
    says: Either NETWORK_INTERFACE, or this host's line in /etc/hosts, is not an address of this machine, or every port from LOWPORT to HIGHPORT is taken.
    example: Failed to bind to command ReliSock
  - match: 'Sock::bind failed: {errno = 98|WSAError = 10048}'
    summary: The daemon could not open its port, because another process has it.
    says: That is usually a second condor_master, or a daemon left from the last one. Stop it, or change COLLECTOR_PORT or SHARED_PORT_PORT.
    source: src/condor_io/sock.cpp
    speaker: [daemon, tool]
    example: '01/04/27 10:00:00 Sock::bind failed: errno = 98 Address already in use'
  - match: 'Sock::bind failed: {errno = 99|WSAError = 10049}'
    summary: The daemon could not open its port, because the address is not this machine's.
    says: Correct NETWORK_INTERFACE, or start HTCondor after the network. An address that only forwards here belongs in TCP_FORWARDING_HOST.
    source: src/condor_io/sock.cpp
    speaker: [daemon, tool]
    example: '01/04/27 10:00:00 Sock::bind failed: errno = 99 Cannot assign requested address'
  - match: 'Sock::bind failed: {errno = 13|WSAError = 10013}'
    summary: The daemon was not allowed to open its port.
    says: A port below 1024 needs root. For a higher one, look for an SELinux denial or, on Windows, a reserved range of ports.
    source: src/condor_io/sock.cpp
    speaker: [daemon, tool]
    example: '01/04/27 10:00:00 Sock::bind failed: errno = 13 Permission denied'

- id: daemon-hung
  category: daemon-failure
  speaker: daemon
  source: src/condor_master.V6/masterDaemon.cpp
  also: daemon-trouble
  explains: [lost-connection, starter-gone, lease-expired, run-cut-short, shadow-says-evicted, daemon-killed, daemon-restarting, starter-died, daemon-crashed]
  summary: '[[The {daemon}||A child of the {writer} daemon||An HTCondor daemon]] stopped responding, and was killed as hung.'
  explanation: It may have been blocked on a slow or dead file system, on DNS, or on an overloaded machine.
  steps:
  - do: Read the last lines that it logged before the gap, and the system log for I/O errors.
    admin: true
  messages:
  - match: The NEGOTIATOR (pid {_:int}) was killed because it was no longer responding
    set: {daemon: NEGOTIATOR}
    source: [src/condor_master.V6/masterDaemon.cpp, src/condor_utils/param_info.in]
    label: Killed as hung
    says: It sent the master no keep-alive within NOT_RESPONDING_TIMEOUT (an hour), and is started again. One very long negotiation cycle does that too; NEGOTIATOR_MAX_TIME_PER_SUBMITTER and NEGOTIATOR_MAX_TIME_PER_CYCLE bound it.
    example: 01/04/27 10:00:00 The NEGOTIATOR (pid 41) was killed because it was no longer responding
  - match:
    - The {daemon} (pid {_:int}) was killed because it was no longer responding
    - condor_{daemon}" on "{_}" was killed because
    label: Killed as hung
    says: It sent the master no keep-alive within NOT_RESPONDING_TIMEOUT (an hour). The master starts it again.
    example:
    - The SCHEDD (pid 41) was killed because it was no longer responding
    - '"/usr/sbin/condor_schedd" on "ap.example.org" was killed because it was no longer responding.'
  - match: Child pid {starter_pid:int} {appears hung|is still hung}
    label: Killed as hung
    says: It sent no keep-alive within NOT_RESPONDING_TIMEOUT. The startd's children are starters, and the schedd's are shadows. NOT_RESPONDING_WANT_CORE = True shows where the next one is stuck.
    source: src/condor_daemon_core.V6/daemon_keep_alive.cpp
    example: 'ERROR: Child pid 17703 appears hung! Killing it hard.'
  - match: pid {shadow_pid:int} successfully killed because {...} was hung
    set: {daemon: Shadow}
    label: Killed as hung
    says: It sent no keep-alive within NOT_RESPONDING_TIMEOUT. That counts as a shadow exception, and the job goes back to idle.
    source: src/condor_schedd.V6/schedd.cpp
    example: Shadow pid 41 successfully killed because the Shadow was hung.
  - match: '{daemon:starter|Starter} (pid {starter_pid:int}) is not responding to the request to hardkill'
    label: Killed as hung
    says: It had not ended its job within KILLING_TIMEOUT (30 s), as when it is removing a huge scratch directory or the job is stuck in I/O. Raise that if clean-up is just slow.
    source: src/condor_startd.V6/Starter.cpp
    example: starter (pid 41) is not responding to the request to hardkill its job.

- id: windows-not-a-socket
  category: daemon-failure
  confidence: likely
  speaker: daemon
  source: [src/condor_daemon_core.V6/daemon_core.cpp, https://github.com/htcondor/htcondor/blob/V7_6_10/doc/faq.tex]
  match: '{WSAENOTSOCK|errno = 10038|error # = 10038|errno=10038}'
  generic: true
  explains: [daemon-fatal-exit, daemon-restarting, fatal-error, daemon-not-found, cannot-connect]
  summary: Windows refused one of HTCondor's sockets (10038, WSAENOTSOCK). Antivirus, firewall or VPN software that adds a Winsock layer (an LSP) usually does that.
  steps:
  - do: 'List the layers, and remove or update the software that added one:'
    run: netsh winsock show catalog
    admin: true
  example: '01/04/27 10:00:00 ERROR "select, error # = 10038" at line 1 in file daemon_core.cpp'

- id: queue-update-failed
  category: daemon-failure
  speaker: shadow
  source: src/condor_shadow.V6.1/baseshadow.cpp
  confidence: likely
  rank: outcome
  match:
  - '{Maximum number of job cleanup retry attempts|Failed to update job queue!|Failed to perform final update to job queue}'
  log: ShadowLog
  summary: The shadow could not record the state of {the_job} in the schedd, so a finished job may run again.
  explanation: A job's end is tried again SHADOW_MAX_JOB_CLEANUP_RETRIES (5) times, SHADOW_JOB_CLEANUP_RETRY_DELAY (30 s) apart, before the job is requeued. For a hold, removal or eviction the shadow just goes on, and the reason may be lost.
  steps:
  - do: 'Read SchedLog for that time: the schedd was down, overloaded or refusing the shadow.'
    admin: true
  example:
  - Maximum number of job cleanup retry attempts (SHADOW_MAX_JOB_CLEANUP_RETRIES=5) reached; Forcing job requeue!
  - Failed to update job queue!

- id: startd-failed
  category: daemon-failure
  speaker: [startd, shadow]
  source: src/condor_startd.V6/startd_main.cpp
  match: Startd EXCEPT
  also: stopping
  summary: '{Job} was evicted because the startd on its machine[[, {host},]] stopped on a fatal error.'
  steps:
  - do: Find the ERROR line in that machine's StartLog.
    admin: true
  example: 'Reason: Startd EXCEPT'

- id: shadow-error
  category: undetermined
  speaker: shadow
  source: src/condor_shadow.V6.1/pseudo_ops.cpp
  confidence: possible
  rank: outcome
  match:
  - 'ERROR "Error from {starter on |}{_}: {detail:text}"'
  when: shadow-exception
  with: where-it-ran
  summary: The run of {the_job} ended with an error from the execution point[[ {host}]] that I do not know. The job goes back to idle, unless a hold follows.
  steps:
  - do: Send me that machine's StarterLog for the slot, around [[{time}||that time]].
    admin: true
  example: 'ERROR "Error from slot1@ep.example.org: something odd" at line 600 in file pseudo_ops.cpp'

- id: fatal-error
  category: daemon-failure
  speaker: [daemon, tool]
  source: src/condor_utils/except.cpp
  confidence: likely
  rank: outcome
  match:
  - ERROR "{detail:text}" at line {_:int}
  messages:
  - match: ^ERROR "{detail:text}
    generic: true
    example: '01/04/27 10:00:00 (pid:41) ERROR "Unexpected call to an empty widget'
  also: daemon-trouble
  without: shadow-error
  label: Fatal error
  explains: [daemon-fatal-exit, daemon-restarting, shadow-failed]
  summary: '[[The {writer}||An HTCondor daemon or tool]] stopped on a fatal error: {detail}'
  explanation: The file and line named there are in HTCondor's source, not yours. It exits with status 4.
  steps:
  - do: Send me the 20 lines before that one in [[{log}||the same log]], which usually show what led to it.
  - do: 'If they show no fault of the machine or its configuration, it is a bug. Upgrade within your series, or report it to htcondor-admin@cs.wisc.edu with this:'
    run: condor_version
    admin: true
  example: ERROR "Something unexpected" at line 12 in file schedd.cpp

- id: shadow-exception
  category: undetermined
  speaker: shadow
  source: src/condor_utils/condor_event.cpp
  confidence: possible
  rank: hint
  match:
  - Shadow exception!
  - ^MyType = ShadowExceptionEvent
  also: stopping
  phase: end
  label: Shadow exception
  summary: The shadow of {the_job} hit an error, and the job goes back to idle unless a hold follows. The job's own program is not what failed.
  steps: &shadow-errors
  - do: "Send me the shadow's ERROR line from ShadowLog, on the access point:"
    run: grep -Fw [[{job}||{shadow_pid}||<job id>]] "$(condor_config_val LOG)/ShadowLog" | grep -B5 ERROR
  example:
  - 007 (12.000.000) 01/02 10:00:00 Shadow exception!
  - MyType = "ShadowExceptionEvent"

- id: shadow-failed
  category: undetermined
  source: src/condor_schedd.V6/schedd.cpp
  confidence: possible
  rank: hint
  when: shadow-exited
  where: {shadow_exit: 4}
  shows: [shadow-reaped, shadow-exception-noted]
  summary: "[[The shadow of job {job}||Shadow {shadow_pid}||A shadow]] stopped on a fatal error of its own, and this excerpt can't tell why: the cause is in ShadowLog."
  explanation: 'If neither ShadowLog nor ShadowLog.old has a line for it, the shadow could not open that file or read the configuration: check their owners and permissions.'
  steps: *shadow-errors
  example: Shadow pid 41 for job 12.0 exited with status 4

- id: shadow-exception-noted
  category: undetermined
  speaker: schedd
  source: src/condor_schedd.V6/schedd.cpp
  confidence: possible
  rank: symptom
  match: exited with {job |}exception code
  log: SchedLog
  summary: A shadow stopped on a fatal error of its own (status 4), and the cause is in ShadowLog.
  steps:
  - do: 'Send me what this prints on the access point:'
    run: grep -B5 ERROR "$(condor_config_val LOG)/ShadowLog" | tail -n 30
  example:
  - 'ERROR: Shadow exited with job exception code!'
  - 'ERROR: Shadow exited with exception code!'
  messages:
  - match: has had {_:int} shadow exceptions
    log: SchedLog
    summary: The schedd gave up a slot because too many shadows had failed on it, and the cause is in ShadowLog.
    says: The limit is MAX_SHADOW_EXCEPTIONS. A fatal error (status 4) counts, and so do a hang, an unknown status and a log that cannot be written (44); the lines above in SchedLog say which.
    example:
    - Match for cluster 12 has had 5 shadow exceptions, relinquishing.
    - Match for 12.0 has had 2 shadow exceptions, relinquishing.

- id: daemon-fatal-exit
  category: daemon-failure
  source: src/condor_master.V6/masterDaemon.cpp
  rank: outcome
  when: daemon-exited
  where: {daemon_exit: [1..43, 45..98, 100..255]}
  shows: [daemon-restarting]
  explains: [daemon-restarting]
  summary: The [[{daemon}||master]] daemon exited with status {daemon_exit}[[ ({daemon_exit_name})]], and the reason is in its own log, not here.
  explanation: '[[{daemon_exit_meaning} ]]The master restarts the daemons in DAEMON_LIST, waiting longer each time; only the service manager restarts the master.'
  steps:
  - do: 'Send me the last ERROR line of [[{daemon_log}||its log]]:'
    run: grep -h -B5 'ERROR "' "$(condor_config_val LOG)"/[[{daemon_log}||*Log]] | tail -n 20
    admin: true
  example: The SCHEDD (pid 1122) exited with status 4

- id: daemon-restarting
  category: daemon-failure
  speaker: master
  source: src/condor_master.V6/masterDaemon.cpp
  confidence: possible
  rank: hint
  match:
  - restarting {program} in {_:int} seconds
  - Sending obituary for "{program}"
  log: MasterLog
  summary: '{program} exited or could not be started, and the master is trying it again. Unless somebody asked for a restart, its own log says why.'
  example:
  - 01/02/27 10:00:00 restarting /usr/sbin/condor_schedd in 10 seconds
  - Sending obituary for "/usr/sbin/condor_schedd"

- id: service-failed
  category: daemon-failure
  speaker: other
  source: src/condor_examples/condor.service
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
  source: src/condor_master.V6/masterDaemon.cpp
  rank: routine
  when: daemon-exited
  where: {daemon_exit: 0}
  explains: [ended-result-unseen]
  summary: The [[{daemon}||master]] daemon shut down cleanly, with status {daemon_exit}, as it does when it is asked to.
  example: The STARTD (pid 12691) exited with status 0

- id: daemon-asked-not-to-restart
  category: success
  source: [src/condor_includes/exit.h, src/condor_daemon_core.V6/daemon_core_main.cpp]
  rank: routine
  confidence: likely
  when: daemon-exited
  where: {daemon_exit: 99}
  explains: [ended-result-unseen]
  summary: The [[{daemon}||master]] daemon chose to exit with status 99, which tells the master not to restart it.
  explanation: That is normal when DAEMON_SHUTDOWN becomes true, as in a pilot. A credmon with a bad provider name, or a daemon under CCB_REQUIRED_TO_START with no broker, exits so too; its own log says which.
  example: The STARTD (pid 1122) exited with status 99 (daemon will not restart automatically)

- id: starter-setup-failed
  category: undetermined
  speaker: starter
  source: [src/condor_starter.V6.1/starter.cpp, src/condor_starter.V6.1/starter_v61_main.cpp]
  confidence: possible
  rank: symptom
  match:
  - '{Failed to start job, exiting|Failed to initialize JobInfoCommunicator}'
  - ^Unable to start job.
  log: StarterLog
  summary: The starter could not start {the_job}. The cause is a few lines above that, in the same StarterLog.
  steps:
  - do: Send me the 15 lines before it.
  example:
  - Failed to start job, exiting
  - Failed to initialize JobInfoCommunicator, aborting
  - 01/04/27 10:00:00 Unable to start job.

- id: service-watchdog
  category: daemon-failure
  speaker: other
  source: src/condor_examples/condor.service
  match: condor{-ce|}.service{:|} watchdog timeout
  explains: [service-failed, daemon-killed, daemon-crashed]
  summary: systemd's watchdog killed the condor_master, which had been blocked for too long, as it can be on a slow disk, NFS or DNS.
  steps:
  - do: 'Mend what blocks it, and raise WatchdogSec (20 minutes as shipped) in an override of the unit that the line names:'
    run: systemctl edit condor
    admin: true
  example: 'condor.service: Watchdog timeout (limit 5s)!'

- id: shut-down-by-policy
  category: success
  speaker: daemon
  source: src/condor_daemon_core.V6/daemon_core.cpp
  rank: success
  match: The DaemonShutdown{Fast|} expression {...}evaluated to TRUE
  unless: evicted-or-busy
  summary: 'Nothing is wrong: the daemon shut itself down because its DAEMON_SHUTDOWN expression became true, as a pilot does when it has been idle for too long or is near its end.'
  explanation: Status 99 tells the master not to restart it.
  example: '01/02/27 10:00:00 The DaemonShutdown expression "Activity == "Idle"" evaluated to TRUE: starting graceful shutdown'

- id: starter-failed
  category: undetermined
  source: src/condor_starter.V6.1/starter_v61_main.cpp
  confidence: possible
  rank: symptom
  when: starter-exited
  where: {starter_exit: ['1', '4', '44']}
  unless: [ended, stopping]
  summary: The condor_starter gave up with status {starter_exit}, which is not the job's exit code. Only that slot's StarterLog says why.
  explanation: With status 44 it could not write that log, so check the space and owner of LOG instead.
  steps:
  - do: 'Send me the end of it, from that machine:'
    run: tail -n 30 "$(condor_config_val LOG)"/StarterLog.slot*
    admin: true
  example: 01/02/27 10:00:00 Starter pid 41 exited with status 1

- id: selinux-denied
  category: config
  speaker: other
  source: build/packaging/rpm/htcondor.te
  match: 'avc: denied {...}{comm="condor_|condor_master_t|condor_schedd_t|condor_startd_t|condor_collector_t}'
  without: selinux-only-logged
  explains: [daemon-fatal-exit, daemon-restarting, fatal-error, daemon-not-found, cannot-connect]
  summary: SELinux forbids something that an HTCondor daemon needs.
  steps:
  - do: "See what was denied. If HTCondor's directories were moved, give them their labels with semanage fcontext and restorecon:"
    run: ausearch -m avc -ts recent | audit2why
    admin: true
  example: 'AVC avc:  denied  { write } for  pid=41 comm="condor_schedd" name="spool"'

- id: selinux-only-logged
  category: success
  rank: harmless
  speaker: other
  source: build/packaging/rpm/htcondor.te
  match: 'avc: denied {...}{comm="condor_|condor_master_t|condor_schedd_t|condor_startd_t|condor_collector_t}{...} permissive=1'
  summary: 'SELinux only logged this: with permissive=1, the HTCondor daemon was allowed to go ahead.'
  explanation: The policy in HTCondor's RPMs makes its daemons permissive. If something failed at that time, the cause is in the daemon's own log.
  example: 'AVC avc:  denied  { write } for  pid=41 comm="condor_schedd" name="spool" tclass=dir permissive=1'

- id: socket-directory
  category: config
  speaker: daemon
  source: src/condor_io/shared_port_endpoint.cpp
  match:
  - '{socket name is too long|appropriate DAEMON_SOCKET_DIR}'
  - 'SharedPortEndpoint: failed to bind to'
  explains: [daemon-fatal-exit, daemon-restarting, fatal-error, daemon-not-found, cannot-connect]
  summary: 'The daemon cannot make its socket: DAEMON_SOCKET_DIR is not writable, or its path is over the limit of about 100 characters.'
  steps:
  - do: Set it to a short, local directory that HTCondor may write to.
    admin: true
  example:
  - '01/04/27 10:00:00 ERROR: SharedPortEndpoint: full listener socket name is too long.'
  - '01/04/27 10:00:00 ERROR: SharedPortEndpoint: failed to bind to /var/lock/condor/daemon_sock/a: Permission denied'
  messages:
  - match: 'SharedPortEndpoint: failed to bind to {...}: Address already in use'
    summary: The daemon cannot make its socket, because one of that name is already in DAEMON_SOCKET_DIR.
    says: Stop any daemon left from an earlier run, and check the owner of that socket. A second HTCondor on the machine needs a DAEMON_SOCKET_DIR of its own.
    example: '01/04/27 10:00:00 ERROR: SharedPortEndpoint: failed to bind to /var/lock/condor/daemon_sock/collector: Address already in use'

- id: socket-directory-passed-over
  category: config
  speaker: [daemon, tool]
  source: src/condor_io/shared_port_endpoint.cpp
  rank: hint
  summary: HTCondor could not use DAEMON_SOCKET_DIR as it is set, and carried on in another way.
  steps:
  - do: 'If connections then fail, set it to a short, local directory that HTCondor may write to:'
    run: condor_config_val -v DAEMON_SOCKET_DIR LOCK
    admin: true
  messages:
  - match: cannot write to the DAEMON_SOCKET_DIR
    says: This process listens on a port of its own instead of the shared port. That is normal for one that a user runs, and matters only behind a firewall.
    example: "01/04/27 10:00:00 Not using shared port because cannot write to the DAEMON_SOCKET_DIR '/var/lock/condor/daemon_sock': Permission denied"
  - match: DAEMON_SOCKET_DIR {_} setting is too long
    says: A Unix socket's path may have only about 100 characters, so no socket files are made there.
    example: '01/04/27 10:00:00 WARNING: DAEMON_SOCKET_DIR /a/long/path setting is too long.'
  - match: Default DAEMON_SOCKET_DIR too long
    says: A Unix socket's path may have only about 100 characters, so a directory in /tmp is used instead. That works unless something cleans /tmp; a shorter LOCK avoids it.
    example: 01/04/27 10:00:00 Default DAEMON_SOCKET_DIR too long; using /tmp/condor_shared_port_a1 instead.  Please shorten the length of $(LOCK)

- id: ports-used-up
  category: network
  speaker: [daemon, tool]
  source: src/condor_io/sock.cpp
  match: failed to bind any port within
  explains: [never-started, shadow-failed, cannot-connect, fatal-error]
  summary: No port between LOWPORT and HIGHPORT could be opened, usually because all are in use, so no more connections can be made.
  steps:
  - do: 'Widen the range, or unset both: with the shared port, only 9618 need be open. IN_LOWPORT and OUT_LOWPORT, with their HIGHPORTs, go before it if set, and ports below 1024 need root.'
    admin: true
  example: 01/02/27 10:00:00 Sock::bindWithin - failed to bind any port within (9600 ~ 9700)

- id: restarted-for-upgrade
  category: success
  speaker: master
  source: src/condor_master.V6/masterDaemon.cpp
  rank: hint
  match: '{program} was modified{...}{ restarting| killing}'
  log: MasterLog
  explains: daemon-restarting
  summary: 'Nothing is wrong: the master saw that {program} had changed, as after an upgrade, and began a restart on purpose.'
  explanation: MASTER_NEW_BINARY_RESTART decides what becomes of running jobs when the master's own program changes. GRACEFUL, the default, can evict them, FAST kills them at once, and PEACEFUL lets them finish. A change of the file's time is enough to set it off.
  example: 01/02/27 10:00:00 /usr/sbin/condor_master was modified, restarting /usr/sbin/condor_master.

- id: restarted-through-systemd
  category: success
  source: src/condor_master.V6/masterDaemon.cpp
  rank: outcome
  when: daemon-exited
  where: {daemon_exit: 1, daemon: MASTER}
  needs: restarting-through-systemd
  unless: [daemon-restarting, daemon-trouble, daemon-killed]
  summary: The master's status 1 is no fault. To restart, it exits so on purpose, and systemd starts it again a minute later.
  example: |
    01/04/27 10:00:00 Systemd services in use, exiting to be restarted by systemd
    01/04/27 10:00:00 **** condor_master (condor_MASTER) pid 41 EXITING WITH STATUS 1

- id: daemon-program-missing
  category: config
  speaker: daemon
  source:
  - src/condor_daemon_core.V6/daemon_core.cpp
  - src/condor_utils/my_popen.cpp
  - src/condor_startd.V6/Starter.cpp
  - V8_8-branch:src/condor_startd.V6/starter_mgr.cpp
  rank: root
  match:
  - Cannot access specified executable "{...}{program:condor_shadow|condor_starter}"
  - Failed to exec {...}{program:condor_starter|condor_shadow}, errno
  - Failed to execute {...}{program:condor_starter|condor_shadow}!
  - Failed to execute {...}{program:condor_starter|condor_shadow}, ignoring
  explains: [executable-missing, executable-denied, executable-failed, cannot-fork, requirement-unmet, job-refuses-slots, no-starter]
  summary: HTCondor's own {program} is not where the configuration says, or cannot be run, so jobs that need it cannot start. The job is not at fault.
  steps:
  - do: 'See where HTCondor looks for its programs. If a path is wrong, correct it and restart HTCondor:'
    run: condor_config_val -v SHADOW STARTER STARTER_LOCAL GRIDMANAGER PROCD SBIN BIN
    admin: true
  example:
  - '01/04/27 10:00:00 Create_Process: Cannot access specified executable "/usr/local/sbin/condor_shadow": errno = 2 (No such file or directory)'
  - '01/04/27 10:00:00 my_popenv: Failed to exec /usr/sbin/condor_starter, errno=2 (No such file or directory)'
  - 01/04/27 10:00:00 Failed to execute /usr/sbin/condor_starter!
  - 01/04/27 10:00:00 Failed to execute /usr/sbin/condor_starter, ignoring
  messages:
  - match: Cannot access specified executable "{...}{program:condor_gridmanager|condor_procd}"
    summary: HTCondor's own {program} is not where the configuration says, or cannot be run. No job is at fault.
    example: '01/04/27 10:00:00 Create_Process: Cannot access specified executable "/usr/sbin/condor_gridmanager": errno = 2 (No such file or directory)'
  - match: Cannot access specified executable "{...}condor_dagman"
    set: {program: condor_dagman}
    summary: The DAG cannot start, because condor_dagman is missing from the path in its submit file, or its owner may not run it.
    says: condor_submit_dag writes the path that it finds into the .condor.sub file. Submit again on the access point itself, or give the path with -dagman.
    example: '01/04/27 10:00:00 Create_Process: Cannot access specified executable "/usr/bin/condor_dagman": errno = 2 (No such file or directory)'

- id: site-script-not-run
  category: config
  source: src/condor_daemon_core.V6/daemon_core.cpp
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
