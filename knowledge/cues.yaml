# Which table a number in a question belongs to. The first cue that fits is used.
#   before        the words just before the number; the last cue, which has none, is for a bare number
#   about         one of these words must be in the same sentence
#   near          with no cue before it, a number that the first table has goes with these words
#   values        numbers so well known that a short message needs no other cue for them; with `near`, the only ones that go with it
#   kinds         the tables to try, likeliest first
#   ambiguous     give every reading, not just the first
#   printed       though ambiguous, it counts in what a program printed too
#   stands_alone  answer even if nothing else in the text points to HTCondor
# "The schedd keeps exiting with" is read as `schedd exitstatus`; likewise `shadow`, and `condortool` for a command.
cues:
- before: [subcode, sub code, holdreasonsubcode, vacatereasonsubcode]
  near: [subcode]
  kinds: [subcode]
  stands_alone: true
- before: [holdreasoncode, lastholdreasoncode, hold code, hold codes, hold reason, hold reason code, hold reason codes, holdcode, holdreason, holdreason code]
  kinds: [hold, vacate]
  stands_alone: true
- before: [vacatereasoncode, vacate code, vacate codes, vacate reason, vacate reason code, vacate, eviction code]
  kinds: [vacate, hold]
  stands_alone: true
- before: [signal, signals, sig, exitsignal, terminatedbysignal, signal code, kill, killed by]
  near: [signal, signals, segfault, segfaults, segv]
  kinds: [signal]
- before: [errno, errnos, errno code, os error, oserror, ioerror, system error, socket error]
  near: [errno]
  kinds: [errno, windows-error]
- before: [windows error, win error, winerror, windows error code, getlasterror, winsock error]
  kinds: [windows-error]
- before: [event, events, event code, event codes, event type, eventtype, event id, eventtypenumber, ulog]
  near: [event, events]
  kinds: [event]
- before: [wait status, raw status, waitpid status, waitpid, os system]
  kinds: [wait-status]
- before: [dag status, dagstatus]
  kinds: [dag-status]
  stands_alone: true
- before: [node status, nodestatus]
  kinds: [dag-node-status]
- before: [jobstatus, lastjobstatus]
  near: [jobstatus]
  kinds: [job-status]
  stands_alone: true
- before: [state, states]
  about: [job, jobs]
  kinds: [job-status]
- before: [job status, job state]
  kinds: [job-status, shadow-exit, job-exit]
- before: [universe, jobuniverse]
  kinds: [universe]
- before: [command, commands]
  kinds: [command]
- before: [secman, authenticate, cedar, gsi, secman error, cedar error, authenticate error, authentication error]
  kinds: [error]
- before: [http, http status, http error, http code]
  near: [plugin, curl, osdf, pelican, url]
  kinds: [http]
- before: [error, errors, error code, err]
  about: [connect, connects, connecting, connection, socket, talk, talks, talking, reach, contact, contacts, contacting]
  kinds: [errno, error, windows-error, http]
  ambiguous: true
- before: &results [status, statuses, code, codes, exit, exits, exited, exiting, exitcode, exitstatus, error, return, returns, returned, value, val, rc, reason, gave, gives, fail, die, crash, end, ending, finish, finishes, back, throws, threw, fails, failed, failing, died, dies, dying, crashed, crashes, crashing, quit, quits, ended, ends, finished, terminated]
  about: [dag, dagman]
  kinds: [dag-node-return, dagman-exit, job-exit]
  ambiguous: true
- before: [shadow, shadows, shadow exception, shadow exitcode, shadow exitstatus, shadow returncode, shadow return code, shadow return value]
  near: [shadow, shadows, shadowlog]
  kinds: [shadow-exit, wait-status]
- before: [condortool exitstatus]
  kinds: [tool-exit]
- before: [schedd exitstatus]
  kinds: [daemon-exit, shadow-exit, wait-status]
- before: [return value, return values, return val, returnvalue, exitcode, exitcodes, return code, returncode, retcode, retval, sys exit, exitstatus]
  kinds: [job-exit, wait-status]
- before: *results
  about: [shadow, shadows, shadowlog]
  kinds: [shadow-exit, wait-status]
- before: *results
  about: [starter, starterlog]
  kinds: [starter-exit, wait-status]
- before: *results
  about: [master, masterlog, startd, collector, negotiator, daemon]
  kinds: [daemon-exit, wait-status]
- before: *results
  about: [schedd, schedlog]
  kinds: [shadow-exit, daemon-exit, wait-status]
  ambiguous: true
- before: [code, codes, reason, hold, holds, held]
  about: [hold, held, holds, subcode]
  near: [hold, held, holds]
  kinds: [hold, vacate]
- before: [code, codes, reason, evicted, vacated]
  about: &evicted [evicted, eviction, evictions, vacated, vacate, preempted]
  near: *evicted
  kinds: [vacate, shadow-exit, hold]
- before: [exit code, exit codes, exits code, exited code, exit with code, exits with code, exited with code, exiting with code, exits with error code, exited with error code]
  about: [job, jobs, program, script, my, executable, wrapper]
  kinds: [job-exit, wait-status]
- before: [exit, exits, exited, return, returns, returned]
  about: [program, binary, script, executable, wrapper, itself, own]
  kinds: [job-exit, wait-status]
- before: [died, dies, dying, die, crashed, crashes, crashing, crash, killed]
  kinds: [signal, job-exit, shadow-exit, wait-status]
  ambiguous: true
- before: [fail, fails, failed, failing, end, ends, ended, ending, finish, finishes, finished, quit, quits, terminated, back]
  kinds: &exits [job-exit, shadow-exit, wait-status, dag-node-return]
  ambiguous: true
- before: [exit, exits, exited, exiting, exit code, exit codes, exit status, return, returns, returned, returning, rc]
  near: [exit, exits, exited, exiting]
  kinds: *exits
  ambiguous: true
  printed: true
- before: [status, statuses, status code]
  about: [exit, exits, exited, exiting, ended, ends, terminated, finished, failed, fails]
  kinds: *exits
  ambiguous: true
  printed: true
- before: [status, statuses, status code]
  kinds: [shadow-exit, job-status, job-exit, daemon-exit, wait-status, dag-node-return]
  ambiguous: true
- before: [error, errors, error code, err]
  kinds: [error, shadow-exit, job-exit, errno, hold, http, windows-error, wait-status, dag-node-return]
  ambiguous: true
- before: *results
  kinds: &any [shadow-exit, job-exit, hold, vacate, errno, event, signal, error, wait-status, dag-node-return, daemon-exit, command]
  ambiguous: true
- values: [126, 127, 132, 134, 135, 136, 137, 139, 141, 143, 255]
  about: [oom, segfault, uh, ugh, argh, again, another]
  kinds: [job-exit]
  ambiguous: true
- near: [schedd, startd, master, collector, negotiator]
  values: [44, 99]
  kinds: [daemon-exit]
  ambiguous: true
- values: [32256, 32512, 34304, 35072, 35584, 65280]
  kinds: [wait-status]
  ambiguous: true
- values: [102, 107, 108, 112, 113, 115]
  kinds: [shadow-exit]
  ambiguous: true
- kinds: *any
  ambiguous: true
