# Errors of the languages, libraries and file systems that jobs often use.
causes:
- id: cvmfs-missing
  category: job-environment
  confidence: likely
  rank: general
  match:
  - '/cvmfs/{repository}{''|"|}: {No such file|Transport endpoint|Input/output error|Too many levels}'
  - "{No such file or directory|Transport endpoint is not connected|Input/output error}: '/cvmfs/{repository}'"
  generic: true
  without: [transfer, exec-failed, held]
  explains: [output-missing, starter-cannot-read, policy-on-exit, held-by-own-policy, requeued, program-exception, program-file-missing, command-missing]
  summary: CVMFS is not mounted, or not working, on the execution point[[ {host}]], so the job could not read /cvmfs/{repository}.
  steps:
  - do: Check the path. If it is right, require machines that have the repository, by the attribute that your pool advertises for it.
  - do: 'On that machine:'
    run: cvmfs_config probe
    admin: true
  example: "ls: cannot access '/cvmfs/sw.example.org': No such file or directory"
- id: gpu-wrong-generation
  category: job-environment
  rank: general
  match:
  - no kernel image is available
  - with CUDA capability {capability} is not compatible
  generic: true
  explains: [output-missing, starter-cannot-read, policy-on-exit, held-by-own-policy, requeued, program-exception, gpu-unusable]
  summary: The program's CUDA build has no code for this GPU's architecture, its compute capability[[ {capability}]].
  steps:
  - do: 'Use a build that covers that GPU, or match only the capabilities that yours has:'
    write: require_gpus = (Capability >= <lowest>) && (Capability <= <highest>)
  example: 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
- id: java-too-old
  category: job-environment
  rank: general
  match: '{UnsupportedClassVersionError|Unsupported major.minor version}'
  generic: true
  explains: &missing-output [output-missing, starter-cannot-read, policy-on-exit, held-by-own-policy, requeued, program-exception]
  summary: The program was compiled for a newer Java than the execution point[[ {host}]] has.
  explanation: Class file version 52 is Java 8, 55 is 11, 61 is 17 and 65 is 21.
  steps:
  - do: Compile for an older Java (javac --release), bring a JRE or a container, or require a JavaVersion.
  example: 'Exception in thread "main" java.lang.UnsupportedClassVersionError: Main : Unsupported major.minor version 52.0'
- id: matlab-cache
  category: job-environment
  rank: general
  match: '{MCR component cache|MATLAB Runtime component cache|Could not access the MATLAB Runtime|Unable to create preferences folder}'
  generic: true
  explains: *missing-output
  summary: The MATLAB runtime could not write its cache, which it keeps under HOME, and the job has no home that it may write to.
  steps:
  - do: "In the job's script:"
    write: export MCR_CACHE_ROOT=$_CONDOR_SCRATCH_DIR HOME=$_CONDOR_SCRATCH_DIR
  example: Could not access the MCR component cache.
- id: no-licence
  category: job-environment
  rank: general
  match: '{License checkout failed|License Manager Error|FlexNet Licensing error|Licensed number of users already reached|Cannot connect to license server|No Gurobi license}'
  generic: true
  explains: *missing-output
  summary: 'The program could not get its licence on the execution point: none is free, the server cannot be reached, or the licence is for another user or machine.'
  steps:
  - do: Check the licence from that machine. If seats are scarce, ask an admin for a concurrency limit, and name it in concurrency_limits.
  example: License checkout failed.
- id: cannot-install-packages
  category: job-environment
  rank: general
  match:
  - "'lib = {...} is not writable"
  - '{unable to install packages|NoWritableEnvsDirError|NoWritablePkgsDirError|EnvironmentNotWritableError|Could not install packages due to an|externally-managed-environment}'
  generic: true
  explains: *missing-output
  summary: The job tried to install packages on the execution point, where it may not write to the system library and may have no internet.
  steps:
  - do: Install them beforehand, in a container or in a directory that you transfer, and point R_LIBS or PYTHONPATH at that.
  example: 'Error in install.packages("lme4") : unable to install packages'
- id: conda-not-set-up
  category: job-environment
  rank: general
  match:
  - "{Run 'conda init' before|not been properly configured to use 'conda activate'|EnvironmentNameNotFound|Could not find conda environment|EnvironmentLocationNotFound}"
  generic: true
  explains: *missing-output
  summary: "The job could not activate its conda environment: a job's shell does not read .bashrc, and may not see your home directory."
  steps:
  - do: Source etc/profile.d/conda.sh by its full path before conda activate, or send the environment with conda-pack, or use a container.
  example: "CondaError: Run 'conda init' before 'conda activate'"
- id: python-without-library
  category: job-environment
  rank: general
  match:
  - '{Could not find platform independent libraries|Fatal Python error: init|Fatal Python error: Py_Initialize}'
  - No module named {'|}{encodings|site}{'|}$
  generic: true
  explains: [output-missing, starter-cannot-read, policy-on-exit, held-by-own-policy, requeued, program-exception, module-missing]
  summary: 'Python itself could not start, because it cannot find its standard library: PYTHONHOME or PYTHONPATH is wrong there, or the installation was moved.'
  steps:
  - do: Unset PYTHONHOME and PYTHONPATH, which getenv may have copied, or use a container or a relocatable Python.
  example: 'Fatal Python error: init_fs_encoding: failed to get the Python codec of the filesystem encoding'
- id: no-home
  category: job-environment
  rank: general
  match:
  - "{Permission denied|Read-only file system}: '{/nonexistent|/.}"
  - cannot create directory {'|}{/nonexistent|/.}
  - '{getpwuid(): uid not found|cannot find name for user ID|No user exists for uid}'
  generic: true
  explains: *missing-output
  summary: The program needs a home directory or an account name, and the user that runs the job has none on that machine or in that container.
  steps:
  - do: "In the job's script:"
    write: export HOME=$_CONDOR_SCRATCH_DIR USER=condor_job
  example: "PermissionError: [Errno 13] Permission denied: '/.cache'"
- id: mpi-too-few-cores
  category: job-error
  rank: general
  match: There are not enough slots available in the system to satisfy
  generic: true
  explains: *missing-output
  summary: mpirun was asked for more ranks than the job has cores. Its "slots" are cores, not HTCondor's slots.
  steps:
  - do: 'Ask for a core for each rank. For several machines, use the parallel universe:'
    write: request_cpus = <ranks>
  example: There are not enough slots available in the system to satisfy the 16
- id: too-many-threads
  category: job-environment
  confidence: likely
  rank: general
  match: "{pthread_create failed|blas_thread_init|can't start new thread|unable to create native thread|unable to create new native thread|Thread creation failed|fork: retry: Resource temporarily}"
  generic: true
  explains: *missing-output
  summary: The program could not start another thread or process. Libraries often start one for each core of the machine, not of the slot.
  steps:
  - do: Set OMP_NUM_THREADS, and any option of its own, to request_cpus. If that does not help, raise request_memory.
  example: 'OpenBLAS blas_thread_init: pthread_create failed for thread 31 of 64: Resource temporarily unavailable'
- id: shared-memory-full
  category: memory
  confidence: likely
  rank: general
  match: '{insufficient shared memory|out of shared memory|unable to write to file </torch_}'
  generic: true
  explains: [output-missing, starter-cannot-read, policy-on-exit, held-by-own-policy, requeued, program-exception, program-crashed]
  summary: The program ran out of shared memory (/dev/shm), which is small in containers and counts towards the job's memory.
  steps:
  - do: Use fewer data-loading workers, or raise request_memory. For Docker, an admin sets the size.
  example: 'ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).'
- id: child-killed
  category: memory
  confidence: likely
  rank: outcome
  match:
  - 'line {_:int}: {_:int} Killed'
  - 'is killed by signal: Killed'
  - '{Killed signal terminated program|Signals.SIGKILL: 9|TerminatedWorkerError}'
  generic: true
  unless: [stopping, memory-table, memory-usage]
  explains: [output-missing, exit-code, exit-killed, program-exception]
  summary: A program in {the_job} was killed by SIGKILL, which nearly always means that it ran out of memory.
  steps:
  - do: 'Compare its memory use with its request, in MB, and raise request_memory:'
    run: condor_history {job} -limit 1 -af MemoryUsage RequestMemory
  example: 'run.sh: line 3: 4121 Killed python3 a.py'
- id: wrong-shell
  category: executable
  rank: general
  match:
  - 'Syntax error: {"(" unexpected|Bad for loop variable|redirection unexpected}'
  - ': {_:int}: {source: not found|[[: not found|Bad substitution|set: Illegal option}'
  generic: true
  explains: [output-missing, starter-cannot-read, policy-on-exit, held-by-own-policy, requeued, program-exception, command-missing]
  summary: The script uses bash's syntax, but ran under a plainer sh.
  steps:
  - do: 'Make its first line:'
    write: '#!/bin/bash'
  example: 'run.sh: 3: source: not found'
- id: archive-damaged
  category: job-error
  confidence: likely
  rank: general
  match: '{gzip: stdin: unexpected end of file|not in gzip format|Unexpected EOF in archive|does not look like a tar archive|BadZipFile}'
  generic: true
  explains: [output-missing, starter-cannot-read, policy-on-exit, held-by-own-policy, requeued, program-exception, command-missing, program-file-missing]
  summary: 'The job could not unpack an archive: it is cut short or is no archive, as when a download saved an error page.'
  steps:
  - do: Test the archive where it comes from. If it is sound there, check request_disk and how the job fetches it.
  example: 'gzip: stdin: not in gzip format'
- id: storage-refused-job
  category: credential
  confidence: likely
  rank: general
  match:
  - '{[FATAL] Auth failed|Server responded with an error: [3010]}'
  - '{Key has expired|Required key not available}'
  generic: true
  explains: [output-missing, starter-cannot-read, policy-on-exit, held-by-own-policy, requeued, program-exception, stream-not-opened, working-directory, event-log-unwritable]
  summary: The job's Kerberos ticket, token or proxy is missing or has expired, so its storage refused it.
  steps:
  - do: Renew it (kinit, voms-proxy-init) with a lifetime that covers the wait and the run, and check that the submit file sends it along. Then submit again, or release the job.
  example: 'Run: [FATAL] Auth failed: No protocols left to try'
- id: waits-for-keyboard
  category: job-error
  rank: general
  match: '{EOF when reading a line|the input device is not a TTY|no tty present|a terminal is required}'
  generic: true
  explains: *missing-output
  summary: The program asked for input from a terminal, and a job has none.
  steps:
  - do: Give it its answers as arguments, or in a file named by "input" in the submit file.
  example: 'EOFError: EOF when reading a line'
- id: unc-working-directory
  category: file-access
  rank: general
  match: '{UNC paths are not supported|CMD does not support UNC paths}'
  generic: true
  explains: *missing-output
  summary: cmd.exe cannot run in a directory on a network share, so it started in the Windows directory instead.
  steps:
  - do: Use file transfer, or begin the batch file with pushd and the share.
  example: UNC paths are not supported.  Defaulting to Windows directory.
