# Python, pip and conda inside a job.
causes:
- id: module-missing
  category: job-environment
  rank: general
  speaker: [job, other]
  generic: true
  source: https://github.com/python/cpython/blob/v3.11.2/Lib/runpy.py
  without: [circular-import, class-not-initialised]
  explains: [output-missing, starter-cannot-read, policy-on-exit, held-by-own-policy, requeued, program-exception, exit-code, import-failed]
  summary: The program[[ of job {job}]] needs [[the module {module}||a module]], which is not installed where the job ran.
  explanation: A job does not get your login environment, virtual environment or home directory.
  steps:
  - do: Use a container that has it, send it with transfer_input_files, or activate the environment in the job's script.
  messages:
  - match: No module named {'|}{module}{'|}$
    says: The job may be running the system's Python rather than yours, so call yours by its full path. Your own .py files must be transferred too, or be on PYTHONPATH.
    example: "ModuleNotFoundError: No module named 'numpy'"
  - match: there is no package called '{module}'
    says: R looks in R_LIBS and under HOME. Send your library directory, and export R_LIBS=$PWD/<that directory>.
    source: https://github.com/wch/r-source/blob/HEAD/src/library/base/R/library.R
    example: "Error in library(lme4) : there is no package called 'lme4'"
  - match: Can't locate {module} in @INC
    says: Point PERL5LIB at it.
    source: https://github.com/Perl/perl5/blob/v5.36.0/perl.c
    example: Can't locate JSON.pm in @INC
  - match:
    - Could not find or load main class {module}
    - '{ClassNotFoundException|NoClassDefFoundError}: {module}'
    says: Transfer the .class or .jar files, and name them in -cp or jar_files.
    source:
    - https://github.com/openjdk/jdk17u/blob/HEAD/src/java.base/share/classes/sun/launcher/resources/launcher.properties
    - https://github.com/openjdk/jdk17u/blob/HEAD/src/hotspot/share/prims/jvm.cpp
    example:
    - 'Error: Could not find or load main class Sim'
    - 'java.lang.ClassNotFoundException: org.example.Sim'
- id: import-failed
  category: job-environment
  confidence: likely
  rank: outcome
  speaker: [job, other]
  generic: true
  source: https://github.com/python/cpython/blob/v3.11.2/Python/ceval.c
  without: circular-import
  explains: &job-symptoms [output-missing, starter-cannot-read, policy-on-exit, held-by-own-policy, requeued, program-exception, exit-code]
  summary: Python could not import something[[ ({name})]] where the job ran, usually because that machine has another version of the package or of Python.
  steps:
  - do: Print sys.executable and the package's version in the job, and compare them with where it works. A container keeps them the same.
  messages:
  - match:
    - "ImportError: cannot import name {'|}{name}{'|} from"
    - 'ImportError:'
    source:
    - https://github.com/python/cpython/blob/v3.11.2/Python/ceval.c
    - https://github.com/python/cpython/blob/v3.11.2/Objects/exceptions.c
    example:
    - "ImportError: cannot import name 'Literal' from 'typing'"
    - 'ImportError: dynamic module does not define module export function'
  - match: "{bad magic number in '|Python version mismatch}"
    says: It was compiled by another version of Python.
    source: https://github.com/python/cpython/blob/v3.11.2/Python/pythonrun.c
    example: "ImportError: bad magic number in 'a'"
  - match: 'ImportError: attempted relative import'
    summary: Python could not do a relative import, because the file was started as a script and not as part of its package.
    says: HTCondor puts transferred files side by side, so send the package's whole directory, and start it with python3 -m.
    source: https://github.com/python/cpython/blob/v3.11.2/Python/import.c
    example: 'ImportError: attempted relative import with no known parent package'
- id: python-packages-do-not-fit
  category: job-environment
  confidence: likely
  rank: general
  speaker: [job, other]
  generic: true
  source: https://github.com/numpy/numpy/blob/HEAD/numpy/__init__.py
  explains: [output-missing, starter-cannot-read, policy-on-exit, held-by-own-policy, requeued, program-exception, exit-code, import-failed, module-missing]
  summary: The job's Python packages were built for other versions than the ones that it found on the worker.
  explanation: Packages in ~/.local, or a PYTHONPATH that getenv copied, often shadow those of an environment or a container.
  steps:
  - do: "Use one consistent environment, and in the job's script:"
    write: unset PYTHONPATH; export PYTHONNOUSERSITE=1
  messages:
  - match:
    - numpy.dtype size changed
    - A module that was compiled using NumPy 1.x cannot be run in
    - numpy.{core|_core}.multiarray failed to import
    - module compiled against {API|ABI} version
    says: A compiled package was built against another version of NumPy than the one that it found.
    source:
    - https://github.com/numpy/numpy/blob/HEAD/numpy/__init__.py
    - https://github.com/numpy/numpy/blob/HEAD/doc/source/user/troubleshooting-importerror.rst
    - https://github.com/numpy/numpy/blob/HEAD/numpy/_core/code_generators/generate_numpy_api.py
    example:
    - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility.'
    - A module that was compiled using NumPy 1.x cannot be run in NumPy 2.0.0
    - 'ImportError: numpy.core.multiarray failed to import'
    - 'RuntimeError: module compiled against API version 0x10'
  - match: Importing the numpy C-extensions failed
    says: NumPy was installed for another Python, or its environment was not activated.
    source: https://github.com/numpy/numpy/blob/HEAD/numpy/_core/__init__.py
    example: Importing the numpy C-extensions failed.
  - match:
    - unsupported pickle protocol
    - bad marshal data
    summary: The job's Python cannot read a pickle or .pyc file.
    says: Another Python, usually a newer one, wrote it, or it is damaged. Use the same version in the job, write pickles with an older protocol=, or delete __pycache__.
    source:
    - https://github.com/python/cpython/blob/v3.11.2/Lib/pickle.py
    - https://github.com/python/cpython/blob/v3.11.2/Python/marshal.c
    example:
    - 'ValueError: unsupported pickle protocol: 5'
    - 'ValueError: bad marshal data (unknown type code)'
- id: python-without-library
  category: job-environment
  rank: general
  speaker: [job, other]
  generic: true
  source: https://github.com/python/cpython/blob/v3.11.2/Modules/getpath.py
  explains: [output-missing, starter-cannot-read, policy-on-exit, held-by-own-policy, requeued, program-exception, exit-code, module-missing, import-failed, program-crashed, exit-by-signal, signal-crash]
  summary: 'Python itself could not start, because it cannot find its standard library: PYTHONHOME or PYTHONPATH is wrong there, or the installation was moved.'
  steps:
  - do: Unset PYTHONHOME and PYTHONPATH, which getenv may have copied, or use a container. If Python is the job's executable, set transfer_executable = false or call it from a script, since a lone copy cannot find its library.
  messages:
  - match:
    - Could not find platform independent libraries
    - 'Fatal Python error: {init_fs_encoding|initfsencoding|Py_Initialize: Unable to get the locale encoding}'
    - No module named {'|}{encodings|site}{'|}$
    source:
    - https://github.com/python/cpython/blob/v3.11.2/Modules/getpath.py
    - https://github.com/python/cpython/blob/v3.11.2/Objects/unicodeobject.c
    - https://github.com/python/cpython/blob/v3.11.2/Lib/runpy.py
    example:
    - Could not find platform independent libraries <prefix>
    - 'Fatal Python error: init_fs_encoding: failed to get the Python codec of the filesystem encoding'
    - "ModuleNotFoundError: No module named 'encodings'"
  - match: 'Fatal Python error: init_import_site'
    summary: Python itself could not start, because importing its site module failed.
    says: 'The traceback below names the file: often a .pth file or a module of another Python that PYTHONPATH brought in.'
    source: https://github.com/python/cpython/blob/00098031b0dc1395d4105e4e53303445d05f3396/Python/pylifecycle.c
    example: 'Fatal Python error: init_import_site: Failed to import the site module'
- id: locale-missing
  category: job-environment
  confidence: likely
  rank: general
  speaker: [job, other]
  generic: true
  source: https://github.com/python/cpython/blob/v3.11.2/Objects/exceptions.c
  explains: *job-symptoms
  summary: The job has no locale set, or one that the worker lacks, and the program failed on that or on text that is not ASCII.
  steps:
  - do: "In the job's script:"
    write: export LC_ALL=C.UTF-8 LANG=C.UTF-8
  messages:
  - match:
    - "'ascii' codec can't {encode|decode}"
    - unsupported locale setting
    source:
    - https://github.com/python/cpython/blob/v3.11.2/Objects/exceptions.c
    - https://github.com/python/cpython/blob/v3.11.2/Modules/_localemodule.c
    example:
    - 'UnicodeEncodeError: ''ascii'' codec can''t encode character ''\xe9'''
    - 'locale.Error: unsupported locale setting'
- id: cannot-install-packages
  category: job-environment
  rank: general
  speaker: [job, other]
  generic: true
  source: https://github.com/pypa/pip/blob/HEAD/src/pip/_internal/commands/install.py
  without: no-space
  explains: [output-missing, starter-cannot-read, policy-on-exit, held-by-own-policy, requeued, program-exception, exit-code, no-home, program-not-permitted]
  summary: The job tried to install packages on the execution point, where it may not write to the system library and may have no internet.
  steps:
  - do: Install them beforehand, in a container image or in a directory that you transfer, and point R_LIBS or PYTHONPATH at that.
  messages:
  - match:
    - Could not install packages due to an
    says: The rest of the line says which. A job is not root, even in Docker, and often has no writable HOME; if it must install, set HOME=$PWD and use pip install --user or --target.
    source:
    - https://github.com/pypa/pip/blob/HEAD/src/pip/_internal/commands/install.py
    example:
    - "ERROR: Could not install packages due to an OSError: [Errno 13] Permission denied: '/.local'"
  - match: externally-managed-environment
    summary: pip, in the job, refused to install into a Python that the system's package manager looks after.
    says: It refuses --user too. Use a virtual environment (python3 -m venv), or pip install --target with PYTHONPATH.
    source: https://github.com/pypa/pip/blob/HEAD/src/pip/_internal/exceptions/__init__.py
    example: 'error: externally-managed-environment'
  - match:
    - "'lib = {...} is not writable"
    - unable to install packages
    source: https://github.com/wch/r-source/blob/HEAD/src/library/utils/R/packages2.R
    example:
    - 'Warning in install.packages("lme4") : ''lib = "/usr/lib/R/library"'' is not writable'
    - 'Error in install.packages("lme4") : unable to install packages'
  - match: trying to use CRAN without setting a mirror
    says: R cannot ask for a mirror in a job, so give install.packages a repos argument.
    source: https://github.com/wch/r-source/blob/HEAD/src/library/utils/R/packages.R
    example: 'Error in contrib.url(repos): trying to use CRAN without setting a mirror'
  - match: '{NoWritableEnvsDirError|NoWritablePkgsDirError|EnvironmentNotWritableError}'
    source: https://github.com/conda/conda/blob/HEAD/conda/exceptions.py
    example: 'NoWritableEnvsDirError: No writeable envs directories configured.'
- id: conda-not-set-up
  category: job-environment
  rank: general
  speaker: [job, other]
  generic: true
  source: https://github.com/conda/conda/blob/HEAD/conda/cli/main_mock_activate.py
  explains: [output-missing, starter-cannot-read, policy-on-exit, held-by-own-policy, requeued, program-exception, exit-code, module-missing, command-missing]
  summary: "The job could not activate its conda environment: a job's shell does not read .bashrc, and may not see your home directory."
  steps:
  - do: Source etc/profile.d/conda.sh by its full path before conda activate, or send the environment with conda-pack, or use a container.
  messages:
  - match:
    - Run 'conda init' before
    - not been properly configured to use 'conda activate'
    says: 'Do not run conda init in the job: it only edits .bashrc.'
    source:
    - https://github.com/conda/conda/blob/HEAD/conda/cli/main_mock_activate.py
    - https://github.com/conda/conda/blob/HEAD/conda/exceptions.py
    example:
    - "CondaError: Run 'conda init' before 'conda activate'"
    - "CommandNotFoundError: Your shell has not been properly configured to use 'conda activate'."
  - match:
    - '{EnvironmentNameNotFound|Could not find conda environment}'
    says: Names are looked up under HOME, so activate it by its full path.
    source:
    - https://github.com/conda/conda/blob/HEAD/conda/exceptions.py
    - https://github.com/conda/conda/blob/HEAD/conda/activate.py
    example:
    - 'EnvironmentNameNotFound: myenv'
  - match: EnvironmentLocationNotFound
    says: No environment is at that path on the worker, as when it is on a disk that only the access point has.
    source: https://github.com/conda/conda/blob/HEAD/conda/exceptions.py
    example: 'EnvironmentLocationNotFound: Not a conda environment: /a'
- id: python-worker-pool-broke
  category: job-error
  confidence: possible
  rank: outcome
  speaker: job
  generic: true
  source: https://github.com/python/cpython/blob/v3.11.2/Lib/concurrent/futures/process.py
  explains: *job-symptoms
  summary: One of the program's worker processes died. That is most often a kill for memory, because os.cpu_count() counts the whole machine and too many were started; otherwise it crashed.
  steps:
  - do: Set the number of workers to request_cpus, and compare MemoryUsage with RequestMemory in condor_history.
  messages:
  - match:
    - BrokenProcessPool
    - TerminatedWorkerError
    - DataLoader worker (pid(s) {...}) exited unexpectedly
    source:
    - https://github.com/python/cpython/blob/v3.11.2/Lib/concurrent/futures/process.py
    - https://github.com/pytorch/pytorch/blob/v1.13.1/torch/utils/data/dataloader.py
    - https://github.com/joblib/joblib/blob/HEAD/joblib/externals/loky/process_executor.py
    example:
    - 'joblib.externals.loky.process_executor.TerminatedWorkerError: A worker process was unexpectedly terminated'
    - 'concurrent.futures.process.BrokenProcessPool: A process in the process pool was terminated abruptly'
    - 'RuntimeError: DataLoader worker (pid(s) 41) exited unexpectedly'
- id: python-socket-path-too-long
  category: job-environment
  confidence: likely
  rank: general
  speaker: job
  generic: true
  source: https://github.com/python/cpython/blob/v3.11.2/Modules/socketmodule.c
  explains: *job-symptoms
  summary: The program could not make a Unix socket, because its path is too long for one. Most often that path is under TMPDIR, which HTCondor points at the scratch directory.
  steps:
  - do: "In the job's script:"
    write: export TMPDIR=/tmp
  messages:
  - match: AF_UNIX path too long
    example: 'OSError: AF_UNIX path too long'
- id: pip-finds-nothing
  category: job-environment
  confidence: likely
  rank: outcome
  speaker: job
  generic: true
  source: https://github.com/pypa/pip/blob/HEAD/src/pip/_internal/commands/index.py
  explains: *job-symptoms
  summary: 'pip, in the job, found no package to install: the worker has no internet access, its Python does not suit that version, or the name is wrong.'
  steps:
  - do: Install it beforehand, in a container image or in an environment that you transfer.
  messages:
  - match: No matching distribution found for
    example: 'ERROR: No matching distribution found for numpy==2.0'
- id: program-wrong-arguments
  category: job-error
  confidence: likely
  rank: outcome
  speaker: job
  generic: true
  source: https://github.com/python/cpython/blob/v3.11.2/Lib/argparse.py
  unless: [ran-submit, uses-bindings]
  explains: [output-missing, starter-cannot-read, policy-on-exit, held-by-own-policy, requeued, program-exception, exit-code, submit-usage]
  summary: The program of {the_job} rejected its command line.
  steps:
  - do: 'See what it was given. In "arguments", put double quotes round the whole value and single quotes round a word with spaces; no shell expands it:'
    run: condor_history {job} -limit 1 -af Args Arguments
  messages:
  - match:
    - 'error: the following arguments are required'
    - 'error: unrecognized arguments'
    example:
    - 'fit.py: error: the following arguments are required: input'
    - 'fit.py: error: unrecognized arguments: b'
- id: file-locked-on-shared-disk
  category: job-error
  confidence: likely
  rank: general
  speaker: [job, other]
  generic: true
  source: https://github.com/HDFGroup/hdf5/blob/hdf5-1_10_8/src/H5FDlog.c
  explains: *job-symptoms
  summary: The program could not lock a file, because other jobs have it open or the shared file system does not support locks.
  steps:
  - do: Give each job its own copy in its scratch directory.
  messages:
  - match: unable to lock file, errno
    says: For HDF5 files that jobs only read, export HDF5_USE_FILE_LOCKING=FALSE.
    example: 'OSError: Unable to open file (unable to lock file, errno = 11)'
  - match: database is locked
    says: SQLite does not suit many writers, or NFS.
    source: https://github.com/python/cpython/blob/v3.11.2/Doc/library/sqlite3.rst
    example: 'sqlite3.OperationalError: database is locked'
- id: program-exception
  category: job-error
  confidence: likely
  rank: outcome
  speaker: [job, other]
  generic: true
  source: https://github.com/python/cpython/blob/v3.11.2/Objects/exceptions.c
  unless: [submitter-frame, security-failure, no-local-schedd, cannot-connect, submit-failed-silently, ran-submit, uses-bindings, fetch-failed, queue-unreachable, collector-unreachable, daemon-not-found, behind-shared-port, handshake-broken, spooling-failed, submit-not-created]
  explains: [output-missing, exit-code]
  shows: job-exited
  summary: '[[The program of job {job}||The program]] stopped on [[an uncaught {exception}||an error]][[, and exited with code {job_exit}. HTCondor ran it as asked]].'
  steps:
  - do: Mend what the last line of the error says. Running the program in an empty directory, with only the transferred files, usually shows the same.
  messages:
  - match:
    - ^{exception:ValueError|TypeError|KeyError|IndexError|RuntimeError|AttributeError|NameError|ZeroDivisionError|AssertionError|OSError|PermissionError|IndentationError}
    - ^{exception:NotImplementedError|UnicodeDecodeError|UnboundLocalError|RecursionError|OverflowError|IsADirectoryError|subprocess.CalledProcessError|json.decoder.JSONDecodeError}
    example:
    - "ValueError: could not convert string to float: 'x'"
    - NotImplementedError
  - match: ^{exception:SyntaxError|TabError}
    says: If the same file runs for you, the worker started an older Python. Call yours by its full path, or use a container.
    example: 'SyntaxError: invalid syntax'
  - match: ^{exception:FileExistsError|shutil.SameFileError}
    says: Another job, or an earlier run of this one, made it first. Use exist_ok=True, or a name for each job.
    example: "FileExistsError: [Errno 17] File exists: 'out'"
  - match: ^ImportError{...}circular import
    says: A file of yours may have the same name as a library module.
    source: https://github.com/python/cpython/blob/v3.11.2/Python/ceval.c
    example: "ImportError: partially initialized module 'a' (most likely due to a circular import)"
  - match: ^Exception in thread
    source: https://github.com/openjdk/jdk17u/blob/HEAD/src/hotspot/share/runtime/thread.cpp
    example: Exception in thread "main" java.lang.NullPointerException
  - match: ^Exception in thread {"|}{Thread-|pool-}
    summary: A thread of the program[[ of job {job}]] ended on an uncaught exception.
    says: That is not its main thread, so the program may have gone on, or hung waiting for it.
    source: https://github.com/openjdk/jdk17u/blob/HEAD/src/hotspot/share/runtime/thread.cpp
    example: Exception in thread "Thread-1" java.lang.NullPointerException
  - match: ^Execution halted
    says: R's own message is the "Error in" line above that.
    source: https://github.com/wch/r-source/blob/HEAD/src/main/main.c
    example: Execution halted
  - match: ^Fortran runtime error
    says: The "At line" line above names the unit and file. A program that reads stdin needs "input" in the submit file.
    source: https://github.com/gcc-mirror/gcc/blob/releases/gcc-12/libgfortran/runtime/error.c
    example: 'Fortran runtime error: End of file'
  - match: ^----- Begin Fatal Exception
    source: https://github.com/dmwm/CRABServer/blob/HEAD/src/python/TaskWorker/Actions/RetryJob.py
    example: '----- Begin Fatal Exception 02-Jan-2027'
  - match: '^ERROR: LoadError:'
    source: https://github.com/JuliaLang/Pkg.jl/blob/HEAD/docs/src/creating-packages.md
    example: 'ERROR: LoadError: UndefVarError: x not defined'
- id: python-traceback
  category: job-error
  confidence: possible
  rank: guess
  speaker: [job, other, htcondor, condor_watch_q]
  generic: true
  source: https://github.com/python/cpython/blob/v3.11.2/Lib/traceback.py
  unless: [uses-bindings, ran-submit]
  summary: A Python program stopped on an exception. The last line of the traceback says which.
  steps:
  - do: Send me the whole traceback, and say whether it is from the job or from the tool that submits it.
  messages:
  - match: Traceback (most recent call last)
    example: 'Traceback (most recent call last):'
messages:
- fact: circular-import
  match: circular import
  also: part
  source: https://github.com/python/cpython/blob/v3.11.2/Python/ceval.c
  example: most likely due to a circular import
- fact: class-not-initialised
  match: Could not initialize class
  also: part
  source: https://github.com/openjdk/jdk17u/blob/HEAD/src/hotspot/share/oops/instanceKlass.cpp
  example: 'java.lang.NoClassDefFoundError: Could not initialize class org.example.Sim'
