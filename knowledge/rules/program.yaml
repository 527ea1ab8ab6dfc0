# What the job's own program printed, and how it ended.
causes:
- id: library-missing
  category: job-environment
  rank: general
  match:
  - 'error while loading shared libraries: {library}:'
  - '{library}: cannot open shared object file'
  generic: true
  explains: &missing-output [output-missing, starter-cannot-read, policy-on-exit, held-by-own-policy, requeued, program-exception]
  summary: The program[[ of job {job}]] could not start because the library {library} is not installed on the execution point[[ {host}]].
  steps:
  - do: Send the library along and set LD_LIBRARY_PATH, link the program statically, or use a container that has it.
  links: &environment https://htcondor.readthedocs.io/en/latest/users-manual/env-of-job.html
  without: optional-library
  near_miss: "Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file"
  example: './sim: error while loading shared libraries: libgsl.so.25: cannot open shared object file: No such file or directory'
- id: library-too-old
  category: job-environment
  rank: general
  match:
  - version {`|'}{version}' not found
  - '{FATAL: kernel too old|CPU does not support x86-64}'
  generic: true
  explains: *missing-output
  summary: The program[[ of job {job}]] was built for newer system libraries[[ ({version})]] than the execution point[[ {host}]] has.
  steps:
  - do: Build it on the oldest system that it must run on, use a container, or require a matching OpSysAndVer.
  example: "./sim: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by ./sim)"
- id: module-missing
  category: job-environment
  rank: general
  match:
  - No module named {'|}{module}{'|}$
  - there is no package called '{module}'
  - Can't locate {module} in @INC
  - Cannot find module '{module}'
  - '{ClassNotFoundException|NoClassDefFoundError}: {module}'
  - Could not find or load main class {module}
  - 'ImportError:'
  generic: true
  explains: *missing-output
  summary: The program[[ of job {job}]] needs [[the module {module}||a module]], which is not installed where the job ran.
  explanation: A job does not get your login environment, virtual environment or home directory.
  steps:
  - do: Use a container that has it, send it with transfer_input_files, or activate the environment in the job's script.
  links: *environment
  without: circular-import
  example: "ModuleNotFoundError: No module named 'numpy'"
- id: command-missing
  category: job-environment
  rank: general
  match:
  - ': {program}: {command |}not found'
  - 'command not found: {program}'
  - "env: {'|}{program}{'|}: No such file or directory"
  - "'{program}' is not recognized as an internal or external command"
  generic: true
  explains: *missing-output
  summary: The script of {the_job} ran {program}, which is not installed, or not on PATH, on the execution point[[ {host}]].
  explanation: A job does not get your login environment, so PATH is short and shell start-up files are not read.
  steps:
  - do: Give the full path, set PATH in the script or with "environment", send the program along, or use a container.
  links: *environment
  without: login-shell
  example:
  - 'run.sh: line 3: samtools: command not found'
  - "/usr/bin/env: 'python3': No such file or directory"
- id: gpu-unusable
  category: job-environment
  confidence: likely
  rank: general
  match:
  - '{CUDA driver version is insufficient|no CUDA-capable device|No CUDA GPUs are available|Found no NVIDIA driver}'
  generic: true
  explains: *missing-output
  summary: "The program[[ of job {job}]] found no GPU that it can use: the job did not ask for one, or the GPU or its driver does not suit the program's CUDA version."
  steps:
  - do: 'Ask for a GPU, and narrow the choice with require_gpus:'
    write: request_gpus = 1
  example: 'RuntimeError: No CUDA GPUs are available'
- id: environment-missing
  category: job-environment
  confidence: likely
  rank: general
  match:
  - "KeyError: '{variable:HOME|USER|PATH}'"
  - '{variable}: {unbound variable|parameter not set|parameter null or not set}'
  - '{cannot open display|no display name and no|HOME not set|Could not determine home directory}'
  generic: true
  explains: *missing-output
  summary: The program[[ of job {job}]] expects something from a login session[[, the variable {variable},]] that a job does not get.
  steps:
  - do: Set it with "environment" or "getenv" in the submit file, or in the job's script.
  links: *environment
  example: 'run.sh: line 2: HOME: unbound variable'
- id: helper-not-executable
  category: executable
  confidence: likely
  rank: general
  match:
  - '{program}: cannot execute{ binary file|: required file not found}'
  - 'line {_:int}: ./{program}: Permission denied'
  - ': {_:int}: ./{program}: Permission denied'
  generic: true
  explains: *missing-output
  summary: 'The script of {the_job} could not run {program}: it lacks its execute bit, or is built for another system.'
  steps:
  - do: 'Add chmod +x to the script, and check what the file is:'
    run: file {program}
  example: 'run.sh: line 4: ./sim: Permission denied'
- id: program-crashed
  category: job-crash
  confidence: likely
  rank: outcome
  match:
  - '{how:Segmentation fault|Illegal instruction|Floating point exception|Bus error|stack smashing detected|double free or corruption|Aborted (core dumped)}'
  - 'line {_:int}: {_:int} {how:Aborted|Trace/breakpoint trap}'
  - "{how:Assertion|assertion} `{...}' failed"
  - '{how:segmentation violation|terminate called after throwing|A fatal error has been detected by the Java|caught segfault|corrupted size vs. prev_size}'
  generic: true
  without: [daemon-killed, starter-died]
  explains: [output-missing, exit-code]
  summary: The program[[ of job {job}]] crashed[[ ({how})]].
  explanation: An illegal instruction means that it was built for a newer CPU than this machine has. The others are bugs, bad input or mismatched libraries.
  steps:
  - do: Run it by hand with the same input, under a debugger if you can.
  example: 'run.sh: line 4: 4211 Segmentation fault ./sim'
- id: program-file-missing
  category: job-error
  confidence: likely
  rank: outcome
  match:
  - "{FileNotFoundError|IOError}: [Errno 2] No such file or directory: '{file:text}'"
  - can't open file '{file:text}'
  - "{cannot open file|cannot stat|cannot access} '{file:text}': No such file"
  - ': {file}: No such file or directory$'
  generic: true
  without: [transfer, exec-failed, held]
  where: {log: ""}
  explains: [output-missing, exit-code, program-exception, exit-not-found]
  summary: The program[[ of job {job}]] failed because it could not find {file}.
  explanation: A job runs in an empty scratch directory. Files named in transfer_input_files arrive at its top, without their directories.
  steps:
  - do: Add the file to transfer_input_files, and open it by its bare name.
  example: "FileNotFoundError: [Errno 2] No such file or directory: 'data/in.csv'"
- id: program-exception
  category: job-error
  confidence: likely
  rank: outcome
  match:
  - ^{ValueError|TypeError|KeyError|IndexError|RuntimeError|AttributeError|NameError|SyntaxError|ZeroDivisionError|AssertionError|OSError|PermissionError|IndentationError}
  - ^{Exception in thread|Execution halted}
  - '^{FileExistsError|NotImplementedError|UnicodeDecodeError|UnboundLocalError|RecursionError|OverflowError|IsADirectoryError|subprocess.CalledProcessError|json.decoder.JSONDecodeError|----- Begin Fatal Exception|Fortran runtime error|forrtl: severe|Error using |Undefined function }'
  - ^ImportError{...}circular import
  generic: true
  unless: [security-failure, no-local-schedd, cannot-connect, submit-failed-silently, ran-submit, uses-bindings, fetch-failed, queue-unreachable, collector-unreachable, daemon-not-found, behind-shared-port, handshake-broken, spooling-failed, submit-not-created]
  explains: [output-missing, exit-code]
  shows: [job-exited]
  summary: The program of {the_job} stopped on an error[[, and exited with code {job_exit}]]. HTCondor ran it as asked.
  steps:
  - do: Mend what the last line of the error says. Running the program in an empty directory, with only the transferred files, usually shows the same.
  example: "ValueError: could not convert string to float: 'x'"
- id: python-traceback
  category: job-error
  confidence: possible
  rank: guess
  match: Traceback (most recent call last)
  generic: true
  unless: [uses-bindings, ran-submit]
  summary: A Python program stopped on an exception. The last line of the traceback says which.
  steps:
  - do: Send me the whole traceback, and say whether it is from the job or from the tool that submits it.
  example: 'Traceback (most recent call last):'
- id: windows-status
  rank: general
  when: ntstatus-code
  code: ntstatus
  category: job-crash
  confidence: likely
  explains: [output-missing]
  summary: '{Job} ended with Windows status {ntstatus}, which is {ntstatus_hex}[[ ({ntstatus_name})]]. {ntstatus_meaning}'
  explanation:
  - That number is the program's own result, not HTCondor's. [[{ntstatus_detail}]]
  - '[[This run was on {slot}. If other jobs work, suspect that machine, and read its StarterLog.]]'
  example: 'Job 12.0 terminated: exited with status -1073741515'
- id: exit-not-found
  category: job-environment
  confidence: likely
  rank: outcome
  when: job-exited
  where: {job_exit: [127, 9009]}
  explains: &held-for-exit [output-missing, policy-on-exit]
  summary: '{Job} exited with code {job_exit}, which means that a command or shared library was not found on the execution point[[ {host}]].'
  steps: &read-stderr
  - do: "[[Read the job's error file, {error_file}, or send it to me.||Read the job's error file, or send it to me. To find it:]]"
    run: condor_history {job} -limit 1 -af Iwd Err
  example: (1) Normal termination (return value 127)
- id: exit-not-executable
  category: executable
  confidence: likely
  rank: outcome
  when: job-exited
  where: {job_exit: 126}
  explains: *held-for-exit
  summary: '{Job} exited with code 126, which is how a shell says that a command exists but cannot be run: it lacks its execute bit (chmod +x) or is built for another system.'
  steps: *read-stderr
  example: (1) Normal termination (return value 126)
- id: exit-killed
  category: job-crash
  confidence: possible
  rank: outcome
  when: job-exited
  where: {job_exit: [137, 143]}
  unless: stopping
  explains: *held-for-exit
  summary: '{Job} exited with code {job_exit}. {job_exit_meaning}'
  explanation: '{job_exit_detail}'
  steps: &compare-memory
  - do: 'Compare its memory use with its request, in MB, and raise request_memory if they are close:'
    run: condor_history {job} -limit 1 -af MemoryUsage RequestMemory
  example: (1) Normal termination (return value 137)
- id: exit-by-signal
  category: job-crash
  confidence: likely
  rank: outcome
  when: job-exited
  where: {job_exit: [132, 134, 135, 136, 139]}
  explains: [output-missing, policy-on-exit, exit-code, program-crashed]
  summary: '{Job} crashed, and exited with code {job_exit}. {job_exit_meaning}'
  explanation: '{job_exit_detail}'
  steps: *read-stderr
  example: (1) Normal termination (return value 139)
- id: exit-code
  category: job-error
  rank: outcome
  when: job-exited
  where: {job_exit: [1..999999, -999999..-1]}
  without: dag-line
  unless: [soft-kill, dagman-own-log]
  explains: [output-missing, node-exit-code]
  summary: '{Job}[[ (node {node})]] ran, and its own program exited with code {job_exit}.'
  explanation: &its-own-choice 'HTCondor did its part: "normal termination" only means that no signal killed it. The program chose that code, and its error output should say why.'
  steps: *read-stderr
  example:
  - (1) Normal termination (return value 2)
  - Process exited, pid=41, status=1
- id: node-exit-code
  category: job-error
  rank: outcome
  when: node-exited
  unless: dag-succeeded
  summary: The DAG's node[[ {node}]] failed because its own program, in {the_job}, exited with code {job_exit}.
  explanation: *its-own-choice
  steps: *read-stderr
  example: Node A job proc (7.0.0) failed with status 3.
- id: killed-by-htcondor
  category: undetermined
  confidence: possible
  rank: hint
  when: [killed-after-stop, soft-kill, vacate-time-over]
  shows: [told-to-stop, job-signalled]
  summary: HTCondor itself stopped {the_job}; it did not crash. Removal, hold and eviction all look like this on the execution point, so this paste can't tell which.
  steps:
  - do: "Send me the job's event log, or its ShadowLog lines from the access point. The machine's StartLog at that time helps too:"
    run: grep -Fw {job} "$(condor_config_val LOG)/ShadowLog" | tail -n 20
  example: |
    01/02/27 10:00:00 (pid:41) ShutdownFast all jobs.
    01/02/27 10:00:00 (pid:41) Process exited, pid=42, signal=9
- id: signal-kill
  category: job-crash
  confidence: possible
  rank: outcome
  when: job-signalled
  where: {signal: 9}
  without: killed-after-stop
  unless: stopping
  summary: '{Job} was killed by signal 9 (SIGKILL), and nothing here shows that HTCondor sent it.'
  explanation: The usual sender is the kernel, when the job or the machine runs out of memory; a person or the job's own script can be too. [[It had used {memory_used_text} of {memory_limit_text} when last measured, but usage is sampled minutes apart.]]
  steps: *compare-memory
  example: (0) Abnormal termination (signal 9)
- id: signal-crash
  category: job-crash
  rank: outcome
  when: job-signalled
  where: {signal: [4..8, 11, 13, 24, 25, 31]}
  code: signal
  explains: *held-for-exit
  summary: '{Job}[[ (node {node})]] died of signal {signal} ({signal_name}). {signal_meaning}'
  explanation: '[[{signal_detail}]]'
  example: (0) Abnormal termination (signal 11)
- id: signal-other
  category: job-crash
  confidence: likely
  rank: outcome
  when: job-signalled
  without: [killed-after-stop, ntstatus-code]
  unless: stopping
  summary: '{Job} died of signal {signal}[[ ({signal_name})]], and nothing here shows that HTCondor sent it. {signal_meaning}'
  explanation: '[[{signal_detail}]]'
  steps: *read-stderr
  example: 'Job 12.0 terminated: killed by signal 15'
- id: job-succeeded
  category: success
  rank: success
  when: job-exited
  where: {job_exit: 0}
  without: dag-line
  unless: stopping
  summary: 'Nothing is wrong as far as HTCondor can see: {the_job} ran to its end and exited with code 0.'
  explanation: If its results are wrong or missing, the program or its wrapper script hid a failure, so read its output and error files.
  steps:
  - do: 'To confirm:'
    run: condor_history {job} -limit 1 -af ExitCode ExitSignal
  example:
  - (1) Normal termination (return value 0)
  - 'Job 12.0 terminated: exited with status 0'
- id: system-file-missing
  category: job-environment
  confidence: likely
  rank: outcome
  when: program-file-missing
  with: system-path
  without: [transfer, exec-failed, held]
  where: {log: ''}
  explains: [program-file-missing, output-missing, exit-code, program-exception, exit-not-found]
  summary: The job needs {file}, which is not installed on the execution point[[ {host}]].
  explanation: If the script that failed is not yours, it is the site's USER_JOB_WRAPPER, which an admin must mend.
  steps:
  - do: Bring that software along, use a container, or require machines that have it.
  example: 'run.sh: line 3: /etc/profile.d/modules.sh: No such file or directory'
- id: program-not-permitted
  category: job-error
  confidence: likely
  rank: outcome
  match:
  - "{PermissionError|IOError}: [Errno 13] Permission denied: '{file:text}'"
  - "cannot {stat|open|create regular file|create directory|touch|access|remove|move} '{file:text}': Permission denied"
  - 'line {_:int}: /{_}: Permission denied'
  generic: true
  without: [transfer, exec-failed, held]
  where: {log: ''}
  explains: [output-missing, exit-code, program-exception]
  summary: The program[[ of job {job}]] failed because it may not use [[{file}||a file]].
  explanation: A job often runs as nobody or as a slot user, not as you, and then only its scratch directory is writable.
  steps:
  - do: Work in the scratch directory, and let file transfer carry the files. To see who the job is, put id in its script.
  example: "cp: cannot stat '/home/a/b': Permission denied"
- id: libraries-do-not-fit
  category: job-environment
  confidence: likely
  rank: general
  match: '{symbol lookup error|undefined symbol:}'
  generic: true
  explains: [output-missing, starter-cannot-read, policy-on-exit, held-by-own-policy, requeued, program-exception, module-missing]
  summary: 'The program[[ of job {job}]] loaded a library that lacks a symbol that it needs: the two were built against different versions, or a library was left out when linking.'
  steps:
  - do: Compare what ldd finds on the execution point with what it finds where the program works. Check LD_LIBRARY_PATH, or use a container.
  example: './a: symbol lookup error: ./libb.so: undefined symbol: c'
- id: typed-command-missing
  category: config
  confidence: likely
  rank: hint
  when: command-missing
  with: login-shell
  summary: 'Your own shell has no command {program}: it is mistyped, or not on your PATH. No job is involved.'
  example: '-bash: condor_sumbit: command not found'
- id: program-distrusts-server
  category: job-environment
  confidence: likely
  rank: general
  when: programs-own-tls
  without: transfer
  explains: [output-missing, program-exception, exit-code]
  summary: The program's own HTTPS call failed, because the machine or container where it ran does not trust the server's certificate. HTCondor's security plays no part.
  steps:
  - do: Send a CA bundle with the job and point SSL_CERT_FILE at it, or use a container that has one.
  example: 'ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed'
- id: declared-success
  category: success
  rank: success
  when: exit-declared-success
  explains: exit-code
  summary: 'Nothing is wrong: {the_job} exited with code {job_exit}, which its success_exit_code declares a success.'
  example: "executable = a\nsuccess_exit_code = 3\nqueue\n\n005 (012.000.000) 01/02 10:00:00 Job terminated.\n\t(1) Normal termination (return value 3)\n"

messages:
- fact: uses-bindings
  match:
  - '{site-packages/htcondor|import htcondor|htcondor.Schedd|htcondor2.Schedd|HTCondorIOError|HTCondorLocateError|HTCondorInternalError|HTCondorValueError|HTCondorException|schedd.submit(}'
  - '{schedd.edit(|schedd.act(|schedd.query(|schedd.xquery(|schedd.history(|schedd.transaction(|schedd.spool(|schedd.retrieve(|collector.query(|collector.locate(}'
  also: [mention, command]
  example: 'htcondor.HTCondorIOError: Failed to do it'
- fact: system-path
  match:
  - "{: |'}/{etc|opt|usr|software|sw|apps|lib64|bin}/{_}{'|}: No such file"
  - "No such file or directory: '/{etc|opt|usr|software|sw|apps|lib64|bin}/"
  also: part
  example: ': /etc/a: No such file'
- fact: optional-library
  match: '{Could not load dynamic library|dlerror:}'
  also: part
  example: Could not load dynamic library 'libcudart.so'
- fact: circular-import
  match: circular import
  also: part
  example: most likely due to a circular import
- fact: login-shell
  match: ^{-bash:|-zsh:|-sh:|-ksh:}
  also: part
  example: '-bash: a: command not found'
- fact: programs-own-tls
  match: '{CERTIFICATE_VERIFY_FAILED|SSLCertVerificationError|curl: (60)}'
  generic: true
  example: '[SSL: CERTIFICATE_VERIFY_FAILED]'
- fact: success-code
  match:
  - ^success_exit_code = {success_code:int}
  - ^JobSuccessExitCode = {success_code:int}
  example: JobSuccessExitCode = 3
