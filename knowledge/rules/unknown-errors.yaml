# An error that no message covers is answered from who was doing what, with which error.
messages:
- fact: failed-action
  match:
  - "{failed to|unable to|could not|couldn't|cannot|can't} {doing:text}{: |, | (|; |. | - }"
  - "{failed to|unable to|could not|couldn't|cannot|can't} {doing:text}{.|!|}$"
  also: part
  source: &dprintf src/condor_utils/dprintf.cpp
  example: ['Failed to polish the widget: it is gone', Unable to polish the widget]
- fact: warning-words
  match:
  - '{[warning]|[warn]|warning:|warn:| warning |warning in}'
  - '{...}Warning: '
  - '{retrying|will retry|falling back}'
  also: part
  source: &traceback https://github.com/python/cpython/blob/v3.11.7/Lib/traceback.py
  example: ['WARNING: low on widgets', 'UserWarning: low on widgets', 'no widget, retrying']
- fact: recovery-words
  match:
  - '{...}{... ok|...ok|: ok|using default|instead|succeeded|successfully|skipping|continuing|ignored|recovered|saved}'
  also: part
  source: *traceback
  example: trying the mirror... ok
- fact: chained-exception
  match: '{During handling of the above exception|The above exception was the direct cause}'
  also: mention
  generic: true
  source: *traceback
  example: 'During handling of the above exception, another exception occurred:'
- fact: echoed-error
  match:
  - '{CalledProcessError|ChildFailedError|BrokenPipeError|non-zero exit}'
  - '^{RuntimeError|OSError|IOError|FileNotFoundError|Exception|SystemExit|AssertionError}'
  also: part
  source: *traceback
  example: ['subprocess.CalledProcessError: Command failed', 'RuntimeError: the step failed']
- fact: lacks-software
  match:
  - No module named {'|}{lacking}{'|}$
  - ': {lacking}: {command |}not found'
  - 'error while loading shared libraries: {lacking}:'
  - Can't locate {lacking} in @INC
  - "env: {'|}{lacking}{'|}: No such file or directory"
  generic: true
  speaker: [script, tool, daemon]
  source: *traceback
  example:
  - "$ condor_watch_q\nModuleNotFoundError: No module named 'yaml'"
  - '01/02/27 10:00:00 slot1: check.sh: line 6: jq: command not found'
  - "$ condor_q\ncondor_q: error while loading shared libraries: libmunge.so.2: cannot open shared object file"
  - "$ condor_top\nCan't locate Term/ReadKey.pm in @INC"
  - "$ condor_watch_q\n/usr/bin/env: 'python3': No such file or directory"
- fact: typed-wrongly
  match:
  - '{...}sh: {typed}: command not found'
  - '{...}sh: command not found: {typed}'
  - Command '{typed}' not found
  generic: true
  speaker: shell
  source: &bash https://github.com/bminor/bash/blob/HEAD/execute_cmd.c
  example:
  - "$ condor_sumbit job.sub\nbash: condor_sumbit: command not found"
  - "$ condor_sumbit job.sub\nzsh: command not found: condor_sumbit"
  - "$ condor_sumbit job.sub\nCommand 'condor_sumbit' not found"

causes:
- id: command-mistyped
  category: undetermined
  when: misspelt-tool
  explains: [tools-not-installed]
  confidence: likely
  summary: Your shell has no command {typed}; you probably meant {meant}. HTCondor was never asked to do anything.
  steps:
  - do: Run it again [[as {meant}||with the name mended]].
  source: *bash
  example: "$ condor_sumbit job.sub\nbash: condor_sumbit: command not found"
- id: slip-at-the-prompt
  category: undetermined
  confidence: possible
  rank: harmless
  when: typed-wrongly
  summary: Your own shell did not find [[{typed}||the command]]. That happened at your prompt, and not in a job.
  steps:
  - do: Check its spelling and your PATH. If a job is the trouble, send me its event log.
  source: *bash
  example: "$ sl\nbash: sl: command not found"
- id: installation-incomplete
  category: config
  confidence: likely
  when: lacks-software
  speaker: [script, tool, startd, master, credd, collector, negotiator, job-router]
  explains: [daemon-fatal-exit, daemon-restarting, bindings-missing]
  summary: '[[{Speaker}||A part of HTCondor]] could not run, because a program, module or library that it needs[[, {lacking},]] is not installed where it looks. No job is at fault.'
  explanation: A daemon's hook, cron script or credmon runs with a short PATH and the system's Python, and so does a tool such as condor_watch_q unless a virtual environment hides it.
  steps:
  - do: Install [[{lacking}||it]] for the system, or give its full path in the script. For a tool, try it outside any virtual or conda environment.
    admin: true
  source: docs/admin-manual/ep-policy-configuration.rst
  example: '01/02/27 10:00:00 slot1: hook /etc/condor/fetch.sh said: fetch.sh: line 6: jq: command not found'
- id: peer-not-reached
  category: network
  confidence: possible
  rank: guess
  when: suspicious
  with: unreachable
  speaker: [tool, daemon]
  explains: [network-trouble]
  summary: '[[{Speaker} could not reach {speakers_peer}||{Speaker} could not reach another daemon||A daemon could not be reached]][[, when it tried to {doing}]]. I do not know the exact message.'
  explanation: '"Connection refused" means that nothing listens there, so that daemon is not running; its MasterLog says why. A time-out or "no route" means a firewall or a wrong address; the usual port is 9618.'
  steps:
  - do: "See which daemons the collector knows, and send me the other side's log for that time:"
    run: condor_status -any
  source: docs/admin-manual/networking.rst
  example: '01/02/27 10:00:00 slot1: Failed to polish the widget: Connection refused'
- id: daemon-lacks-file
  category: config
  confidence: possible
  rank: guess
  when: suspicious
  with: no-such-file
  without: [auth-words, proxy-words, container-words, grid-words, transfer-words, process-words, names-setting]
  speaker: [schedd, startd, master, collector, negotiator, credd, job-router, shared-port, defrag]
  summary: '[[{Speaker}||A daemon]] could not [[{doing}||go on]], because a file or directory is missing. I do not know the exact message.'
  steps:
  - do: 'Find the setting that names that path, and create the path or correct the setting:'
    run: condor_config_val -summary
    admin: true
  source: *dprintf
  example: '01/02/27 10:00:00 slot1: Failed to polish /etc/widget: No such file or directory'
- id: program-connection-refused
  category: job-error
  confidence: possible
  rank: hint
  when: suspicious
  with: refused
  speaker: job
  explains: [program-complained, network-trouble]
  summary: The job's own program had a connection refused. That is between it and its server, and no fault of HTCondor's.
  explanation: Inside a job, localhost is the execution point, where a service of your own machine or of the access point does not run.
  steps:
  - do: Give the program the server's full name, and check that the server listens there and takes connections from the workers. Or have the job start the server itself.
  source: docs/users-manual/env-of-job.rst
  example: "$ cat job.err\nERROR: could not reach the widget server: Connection refused"
- id: program-complained
  category: job-error
  confidence: possible
  rank: guess
  when: suspicious
  speaker: job
  explains: [network-trouble, security-trouble, config-trouble, permission-trouble, process-tracking-trouble, transfer-trouble, grid-trouble, setting-trouble]
  summary: The job's own program printed this error[[, when it tried to {doing}]]. It is not one of HTCondor's.
  explanation: A job runs in an empty scratch directory, without your login environment, and may have no network.
  steps:
  - do: Run the program by hand in an empty directory with only its input files, or in the job's own setting with condor_submit -interactive.
  source: docs/users-manual/env-of-job.rst
  example: "$ cat job.err\nERROR: could not reach the widget server"
- id: script-complained
  category: config
  confidence: possible
  rank: guess
  when: suspicious
  speaker: script
  explains: [network-trouble, permission-trouble, security-trouble, daemon-lacks-file]
  summary: A script that a daemon runs, such as a hook, printed this error[[, when it tried to {doing}]]. It is not the job's, and not one of HTCondor's.
  steps:
  - do: Run the script by hand as the account that the daemon runs it as, with a short PATH, and mend what it reports.
    admin: true
  source: docs/admin-manual/ep-policy-configuration.rst
  example: '01/02/27 10:00:00 (pid:4) Hook /etc/condor/prep.sh said on stderr: polish: cannot reach the widget'
