# Signals, by their numbers on Linux (x86 and ARM).
codes:
- value: 1
  name: SIGHUP
  meaning: The process was told that its terminal or session had closed.
  detail: HTCondor's daemons take it as an order to read their configuration again.

- value: 2
  name: SIGINT
  meaning: The process was interrupted, as by Ctrl-C.

- value: 3
  name: SIGQUIT
  meaning: The process was told to quit.
  detail: HTCondor's daemons take it as an order to shut down fast, so "Got SIGQUIT" in a log is no crash.

- value: 4
  name: SIGILL
  meaning: The program tried to run an illegal instruction, one that the processor does not have.
  detail: It was usually built for a newer processor, as with -march=native or AVX, and so fails only on older machines.
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost
  - do: Build the program for a generic processor, or ask for newer machines with a requirement on Microarch.

- value: 5
  name: SIGTRAP
  meaning: The program hit a breakpoint or a trap with no debugger attached.
  category: job-crash
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err

- value: 6
  name: SIGABRT
  aliases: [SIGIOT]
  meaning: The program stopped itself by calling abort().
  detail: The usual causes are a failed assertion, an uncaught C++ exception such as std::bad_alloc, or a damaged heap. It normally prints why just before.
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err

- value: 7
  name: SIGBUS
  meaning: The program touched memory that has nothing behind it, which is called a bus error.
  detail: Often a mapped file, or the executable itself, changed or vanished on a shared file system, or /dev/shm filled up. On macOS this signal is number 10.
  category: job-crash
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err
  - do: Do not rebuild or replace the program and its libraries while jobs are using them.

- value: 8
  name: SIGFPE
  meaning: The program made an arithmetic error, such as dividing an integer by zero.
  category: job-crash
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 9
  name: SIGKILL
  meaning: The process was killed outright, with no chance to clean up.
  detail: Running out of memory is one cause, but the signal alone does not prove it. HTCondor also sends it to a job that is slow to stop after a removal, hold or eviction, and so can a person.
  steps:
  - do: 'Compare the memory that it used with what it asked for, both in MiB:'
    run: condor_history {job} -limit 1 -af MemoryUsage RequestMemory
  - do: Look in the job's event log for a hold, removal or eviction at the same time.

- value: 10
  name: SIGUSR1
  meaning: The process was sent the first of two signals that programs may use as they like.
  detail: It kills a program that does not handle it. The schedd sends it to a shadow when the job is removed or held. On macOS, 10 is a bus error instead.

- value: 11
  name: SIGSEGV
  meaning: The program used memory that is not its own, which is called a segmentation fault.
  detail: This is usually a bug, a stack overflow or a mismatched library. It does not normally mean that request_memory is too low.
  category: job-crash
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err
  - do: Run the same program and input by hand, under a debugger if it fails there too.

- value: 12
  name: SIGUSR2
  meaning: The process was sent the second of two signals that programs may use as they like.
  detail: It kills a program that does not handle it. Some batch systems send it to warn of a time limit.

- value: 13
  name: SIGPIPE
  meaning: The program wrote to a pipe or socket that nothing was reading any more.
  detail: The other end had exited or closed the connection.
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err

- value: 14
  name: SIGALRM
  meaning: A timer that was set for the process ran out.
  detail: The time limit comes from the program or its wrapper.
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err

- value: 15
  name: SIGTERM
  meaning: The process was asked to stop.
  detail: By default HTCondor sends it first when a job is removed, held or evicted. The signal does not say who asked or why.
  steps:
  - do: Look in the job's event log for a hold, removal or eviction at the same time.
  - do: 'To see who or what removed it:'
    run: condor_history {job} -limit 1 -af RemoveReason LastHoldReason

- value: 16
  name: SIGSTKFLT
  meaning: The process was sent the coprocessor stack fault signal, which Linux itself does not use.

- value: 17
  name: SIGCHLD
  meaning: A child of the process ended or was stopped.
  detail: This is routine and kills nothing.

- value: 18
  name: SIGCONT
  meaning: The paused process was told to carry on.
  detail: HTCondor sends it when a suspended job resumes.

- value: 19
  name: SIGSTOP
  meaning: The process was paused.
  detail: HTCondor can use it to suspend a job.

- value: 20
  name: SIGTSTP
  meaning: The process was asked to pause, as by Ctrl-Z.

- value: 21
  name: SIGTTIN
  meaning: A background process was paused because it tried to read from its terminal.

- value: 22
  name: SIGTTOU
  meaning: A background process was paused because it tried to write to its terminal.

- value: 23
  name: SIGURG
  meaning: Urgent data arrived on one of the process's sockets.
  detail: It is ignored by default.

- value: 24
  name: SIGXCPU
  meaning: The process used more CPU time than its limit allows.
  detail: The limit is that of ulimit -t, set by a wrapper or by the batch system underneath.
  category: time-limit
  steps:
  - do: Print ulimit -t from inside the job to see the limit.

- value: 25
  name: SIGXFSZ
  meaning: The process tried to make a file larger than its limit allows.
  detail: The limit is that of ulimit -f, not request_disk.
  category: disk
  steps:
  - do: Print ulimit -f from inside the job to see the limit.

- value: 26
  name: SIGVTALRM
  meaning: A timer that counts the process's own CPU time ran out.

- value: 27
  name: SIGPROF
  meaning: A profiling timer of the process ran out.

- value: 28
  name: SIGWINCH
  meaning: The process was told that its terminal window changed size.
  detail: It is ignored by default.

- value: 29
  name: SIGIO
  aliases: [SIGPOLL]
  meaning: The process was told that a file or socket is ready to read or write.

- value: 30
  name: SIGPWR
  meaning: The process was told of a power failure.

- value: 31
  name: SIGSYS
  meaning: The program made a system call that is not allowed.
  detail: A container's or sandbox's seccomp filter is the usual cause.
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err
