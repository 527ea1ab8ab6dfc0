causes:
- id: submit-executable-missing
  category: submit-error
  match:
  - Executable file {file:text} does not exist
  - "Can't access executable file {file:text}:"
  - Executable file {file:text} {has zero length|is a directory}
  summary: 'condor_submit cannot use the executable {file}: it does not exist there, or is empty or unreadable.'
  explanation: The path is taken from the directory where you run condor_submit. PATH is not searched.
  steps:
  - do: 'Correct "executable" in the submit file:'
    run: ls -l {file}
  - do: 'If the program exists only on the execution point or in the container:'
    write: transfer_executable = false
  example:
  - 'ERROR: Executable file run.sh does not exist'
  - "ERROR: Can't access executable file run.sh: No such file or directory"
  - 'ERROR: Executable file run.sh has zero length'
- id: submit-cannot-read
  category: submit-error
  match: Can't open "{file:text}" with flags 00 ({detail:text})
  summary: 'condor_submit cannot read the input file {file}: {detail}.'
  steps:
  - do: 'Put the file there, or correct its name in input or transfer_input_files, where commas separate names:'
    run: ls -l {file}
  example: 'ERROR: Can''t open "/home/alice/in.dat"  with flags 00 (No such file or directory)'
- id: submit-cannot-create
  category: submit-error
  match:
  - Can't open "{file:text}" with flags 0{_:int} ({detail:text})
  - 'Invalid log file: "{file:text}" ({detail:text})'
  summary: 'condor_submit cannot create {file}: {detail}.'
  explanation: The directory for output, error and log must exist and be writable before you submit.
  steps:
  - do: 'Create it, or correct the path:'
    run: mkdir -p {directory}
  example: 'ERROR: Can''t open "/home/alice/logs/a.out"  with flags 01101 (No such file or directory)'
- id: submit-no-directory
  category: submit-error
  match: 'ERROR: No such directory: {directory:text}'
  summary: The submit file's initialdir, {directory}, does not exist.
  steps:
  - do: 'Create it, or correct initialdir:'
    run: mkdir -p {directory}
  example: 'ERROR: No such directory: /home/alice/run3'
- id: submit-bad-expression
  category: submit-error
  match: Parse error in expression
  also: announces
  summary: A value in the submit file is not a valid ClassAd expression; the line after the error shows which.
  explanation: Strings need double quotes, a comparison needs == and not =, brackets must balance, and a size takes a unit such as MB or GB.
  steps: &dry-run
  - do: 'Correct that line, and test without submitting:'
    run: condor_submit -dry-run - <submit file>
  example: 'ERROR: Parse error in expression:'
- id: submit-no-queue
  category: submit-error
  match:
  - doesn't contain any "queue" commands
  - has only empty "queue" commands
  - '{no ''queue'' statement|no "queue" statement|has no queue statement}'
  summary: The submit file has no queue statement, or one whose list is empty or whose pattern matches no file, so no job was submitted.
  steps:
  - do: 'Check any pattern from the directory where you submit, or end the file with:'
    write: queue
  example: 'ERROR: "job.sub" doesn''t contain any "queue" commands -- no jobs queued'
- id: submit-unknown-universe
  category: submit-error
  match:
  - I don't know about the '{name}' universe
  - '{name} universe is no longer supported'
  - "'{name}' is not a supported universe"
  - '{unknown|invalid|unsupported} universe'
  without: daemon-trouble
  summary: This version of HTCondor has no such universe[[ as {name}]]. The standard, PVM and MPI universes are gone.
  steps:
  - do: 'Nearly all jobs want the default, or else container:'
    write: universe = vanilla
  example: "ERROR: I don't know about the 'vanila' universe."
- id: submit-arguments-quoting
  category: submit-error
  match:
  - '{Found illegal unescaped double-quote|Unbalanced quote starting here|Unterminated double-quote|Unexpected characters following double-quote|Failed to parse arguments string}'
  - Missing '=' after environment variable
  summary: The quoting in the submit file's arguments or environment is wrong.
  steps:
  - do: 'Put the whole value in double quotes, and single quotes around an argument with spaces. Double a quote to get a literal one:'
    write: arguments = "one 'two words' ""quoted"""
  example: 'Found illegal unescaped double-quote: "b c"'
- id: submit-getenv-forbidden
  category: submit-error
  match: not allowed because administrator has set SUBMIT_ALLOW_GETENV
  summary: This access point does not allow getenv = true, which copies your whole environment into the job.
  steps:
  - do: 'Name the variables that the job needs instead:'
    write: getenv = PATH, PYTHONPATH
  example: 'ERROR: getenv = true command not allowed because administrator has set SUBMIT_ALLOW_GETENV = false'
- id: submit-no-image
  category: submit-error
  match: '{docker|container} jobs require a {docker_image|container_image}'
  summary: The submit file chooses the docker or container universe but names no image.
  steps:
  - do: 'Add docker_image, or:'
    write: container_image = docker://<image>
  example: 'ERROR: docker jobs require a docker_image'
- id: submit-no-executable
  category: submit-error
  match: No 'executable' parameter was provided
  shows: [misspelt-command]
  summary: 'The submit file has no executable line[[: {typo} should be {meant}]].'
  steps:
  - do: 'Add one, before queue:'
    write: executable = <program>
  example: "ERROR: No 'executable' parameter was provided"
- id: submit-as-root
  category: submit-error
  match:
  - Submitting jobs as user/group 0 (root) is not allowed
  - '{Setting job owner to "root" is not permitted|may not submit jobs as root|MakeUserRec with illegal identifiers|failed to create new User record for condor@}'
  summary: HTCondor does not take jobs from root or from the condor account.
  steps:
  - do: Submit as an ordinary user.
  example: 'ERROR: Submitting jobs as user/group 0 (root) is not allowed for security reasons.'
- id: submit-limit
  category: submit-error
  match:
  - '{knob:MAX_JOBS_PER_OWNER|MAX_JOBS_PER_SUBMISSION|MAX_JOBS_SUBMITTED} exceeded'
  - exceed{...} {knob:MAX_JOBS_PER_OWNER|MAX_JOBS_PER_SUBMISSION|MAX_JOBS_SUBMITTED}
  summary: The schedd refused the submission because it would pass the {knob} limit.
  steps:
  - do: 'Submit fewer at once, or let the schedd create jobs gradually:'
    write: max_materialize = 1000
  - do: 'To see the limit:'
    run: condor_config_val {knob}
  example:
  - 'NewProc(): MAX_JOBS_PER_OWNER exceeded for alice, submit failed.'
  - Number of submitted jobs would exceed MAX_JOBS_PER_SUBMISSION
- id: submit-rejected
  category: submit-error
  rank: general
  match:
  - Failed to commit job submission into the queue
  - Submit requirement {name} {not met|evaluated to}
  - Failed to commit {transaction|and disconnect from queue}
  - Failed to apply a required job transform
  also: announces
  summary: The schedd rejected the job, usually under one of the site's SUBMIT_REQUIREMENT rules. The line after the error gives the site's reason; if there is none, SchedLog has it.
  steps:
  - do: 'Change the submit file to meet it. To see the rules:'
    run: condor_config_val -dump SUBMIT_REQUIREMENT
  example: 'ERROR: Failed to commit job submission into the queue.'
- id: submit-not-created
  category: submit-error
  confidence: likely
  rank: outcome
  match:
  - Failed to create {new |}{proc|cluster}
  - Cannot allocate a {cluster|proc} id
  - user {...}is disabled
  also: announces
  summary: 'The schedd would not add the job, most often because of a limit on the number of jobs, or because the user may not submit: root, an account that the access point does not know, or a disabled one.'
  steps:
  - do: 'To see the limits; SchedLog has the reason:'
    run: condor_config_val -dump MAX_JOBS
  example: 'ERROR: Failed to create proc'
- id: submit-syntax
  category: submit-error
  rank: general
  match:
  - on Line {number:int} of submit file:{detail:text}
  - Failed to parse command file (line {number:int})
  - Submit:{_}:Error "{...}", Line {number:int}:{detail:text}
  summary: 'condor_submit could not read line {number} of the submit file[[: {detail}||.]]'
  explanation: Each line must be name = value, a comment or a queue statement.
  steps: *dry-run
  example:
  - 'ERROR: Failed to parse command file (line 4).'
  - 'ERROR: on Line 6 of submit file: invalid Queue statement'
- id: submit-usage
  category: submit-error
  rank: general
  match:
  - 'Usage: condor_submit{ |_dag }'
  - '{condor_submit: unknown|ERROR: unknown option|Unrecognized argument|No submit filename was provided}'
  summary: 'The tool rejected its command line and printed its usage: an option or argument is wrong, or is too new for the installed version.'
  steps:
  - do: 'Compare the command that was run with the options that this version has:'
    run: condor_version; condor_submit -help
  example: 'Usage: condor_submit [options] [<attrib>=<value>] [- | <submit-file>]'
- id: submit-path-unusable
  category: file-access
  confidence: likely
  rank: outcome
  match:
  - File {file} is not {writable|writeable|readable} by condor
  - Log file {file} is on NFS
  summary: 'The schedd cannot safely use {file}: it lacks permission there, or the file is on a network file system.'
  steps:
  - do: Check the directory's permissions and any AFS or Kerberos token, or use a local directory.
  example: 'WARNING: File /afs/example.org/a.out is not writable by condor.'
- id: submit-failed-silently
  category: undetermined
  confidence: possible
  rank: hint
  match:
  - '{submission|submit|submitting}{...} {failed|failure|unsuccessful}'
  - "{failed|unable|could not|couldn't|error} {to |}submit"
  generic: true
  without: [transfer, dag-node-not-submitted, uses-bindings]
  unless: tool-error
  where: {log: ""}
  explains: [python-traceback]
  summary: The submission failed, but this paste does not have HTCondor's own error, which the calling tool dropped.
  steps:
  - do: 'Run the submit file that the tool wrote by hand, and send me what this prints:'
    run: condor_submit -debug <submit file>
  example: "submission of job '/tmp/a.jdl' failed:"
- id: submit-no-file
  category: submit-error
  match: Failed to open command file
  summary: condor_submit could not open the submit file that it was given.
  steps:
  - do: Check its name, and the directory that you are in.
  example: 'ERROR: Failed to open command file (job.sub) (No such file or directory)'
- id: submit-missing-unit
  category: submit-error
  match: '{name:request_disk|request_memory}={written} defaults to {unit:kilobytes|megabytes}'
  unless: [held, ended]
  summary: '{name} = {written} has no unit, so it means {written} {unit}.'
  steps:
  - do: 'Say what you mean, for example:'
    write: '{name} = {written}GB'
  example: 'WARNING: request_disk=10 defaults to kilobytes, should contain a units suffix (i.e K, M, or B)'
- id: submit-unused-line
  category: submit-error
  rank: outcome
  match: the line '{typo} = {...}' was unused by condor_submit
  summary: 'condor_submit ignored the line that sets {typo}, because it is no submit command[[: you probably meant {meant}]].'
  explanation: The job was submitted without it.
  steps:
  - do: Correct the name and submit again. A job attribute of your own needs a + in front.
  example: "WARNING: the line 'request_memroy = 2GB' was unused by condor_submit. Is it a typo?"
- id: submit-invalid-value
  category: submit-error
  confidence: likely
  rank: general
  match:
  - 'ERROR: {...}{should_transfer_files|when_to_transfer_output|transfer_input_files|transfer_output_files|transfer_output_remaps|request_memory|request_disk|request_cpus|request_gpus|accounting_group|notification|machine_count|grid_resource|max_retries|retry_until|concurrency_limit|deferral_time|container_image|docker_image|ShouldTransferFiles|WhenToTransferOutput}'
  - 'ERROR: {...}is invalid, must eval'
  - 'ERROR: Invalid {value|parameter}'
  - 'ERROR: {...}in {the |your |}submit {file|description}'
  - 'ERROR: {...}Queue statement'
  without: [daemon-trouble, transfer, held]
  summary: condor_submit rejected a value in the submit file; its error says which.
  steps: *dry-run
  example: 'ERROR: invalid value (maybe) for should_transfer_files.'
- id: submit-failed
  category: submit-error
  confidence: possible
  rank: hint
  when: tool-error
  needs: ran-submit
  without: [auth-words, proxy-words, network-words]
  summary: The submission stopped with an error, so no job was submitted. I do not know this one, but such errors name the submit command at fault.
  steps: *dry-run
  example: |
    $ condor_submit job.sub
    ERROR: the moon is in the wrong phase
- id: submit-misspelt
  category: submit-error
  confidence: likely
  rank: outcome
  when: misspelt-command
  summary: 'The submit file sets {typo}, which HTCondor ignores: you probably meant {meant}.'
  steps:
  - do: 'Correct it and submit again:'
    write: '{meant} = ...'
  example: |
    executable = run.sh
    request_memroy = 2GB
    queue
  near_miss: |
    executable = run.sh
    my_input = a.dat
    arguments = $(my_input)
    queue
- id: submit-tiny-disk
  category: submit-error
  confidence: possible
  rank: hint
  when: bare-request-disk
  summary: request_disk = {written} asks for only {written} KiB, because a bare number is in KiB.
  steps:
  - do: 'Give a unit, for example:'
    write: request_disk = {written}MB
  example: |
    executable = run.sh
    request_disk = 100
    queue
- id: submit-nothing-queued
  category: submit-error
  match:
  - "WARNING: '{glob:text}' does not match any files"
  - ^0 job(s) submitted
  summary: 'No job was submitted, because the queue statement had no items[[: the pattern {glob} matches no files]].'
  explanation: Its pattern matched nothing, or its list is empty. Patterns are taken from the directory where you run condor_submit.
  example: 0 job(s) submitted to cluster 12.
- id: submit-keyword-misspelt
  category: submit-error
  rank: general
  match: '{typo} is not a valid submit keyword, did you mean {meant}?'
  summary: 'condor_submit ignored {typo}, so the job was submitted without it: write {meant}.'
  example: 'WARNING: request_gpu is not a valid submit keyword, did you mean request_gpus?'
- id: submit-two-images
  category: submit-error
  match: '{cannot declare both docker_image and container_image|docker universe does not allow use of container_image}'
  summary: The submit file mixes the docker and container universes. Keep only one of docker_image and container_image.
  steps:
  - do: 'For either runtime:'
    write: container_image = docker://<image>
  example: 'ERROR: cannot declare both docker_image and container_image'
- id: submit-java-class
  category: submit-error
  match: In Java universe, you must specify the class name
  summary: A Java job needs the name of its main class as the first of its arguments.
  steps:
  - do: 'Add:'
    write: arguments = <main class>
  example: 'ERROR: In Java universe, you must specify the class name to run.'
- id: submit-no-late-jobs
  category: submit-error
  match: '{Late materialization is not allowed|Schedd does not support late materialization|too old to support late materialization}'
  summary: This schedd does not create jobs gradually, which max_idle and max_materialize need.
  steps:
  - do: Drop those lines, or ask an admin to set SCHEDD_ALLOW_LATE_MATERIALIZE.
  example: 'ERROR: Late materialization is not allowed by this SCHEDD'
- id: submit-grid-type
  category: submit-error
  match:
  - Invalid value '{name}' for grid type
  - grid_resource attribute not defined
  summary: grid_resource is missing, or its type[[, {name},]] is not supported by this version. Globus GRAM, CREAM and NorduGrid are gone.
  steps:
  - do: Ask the site for its present endpoint, of the type condor, arc or batch.
  example: "ERROR: Invalid value 'gt5' for grid type"
- id: submit-cron-value
  category: submit-error
  match: Invalid parameter value '{written}' for Cron{_}
  summary: A cron_ line in the submit file has {written}. They take only numbers, ranges, lists and *; days of the week are 0 to 7, from Sunday.
  example: "ERROR: Invalid parameter value 'Mon' for CronDayOfWeek"
- id: submit-user-disabled
  category: submit-error
  match: User {user} is disabled
  summary: An admin has disabled {user} in this schedd, so it takes no jobs from that user.
  steps:
  - do: When the reason is dealt with, enable the user again with condor_qusers -enable.
    admin: true
  example: 'User bob@example.org is disabled : account review'
- id: submit-disk-full
  category: disk
  when: submit-cannot-create
  with: no-space
  summary: condor_submit cannot create {file}, because the disk is full or your quota is used up.
  steps:
  - do: 'Free some space there:'
    run: df -h {directory}; quota -s
  example: 'ERROR: Can''t open "/home/a/b.err" with flags 01101 (Disk quota exceeded)'

messages:
- fact: tool-error
  match:
  - ^ERROR{:| }
  - '{Submitting job(s)|From submit:}{...}ERROR'
  - 'HTCondor{_}Error: {_}'
  also: suspicious
  generic: true
  example: 'ERROR: something is wrong'
- fact: ran-submit
  match:
  - '{Submitting job(s)|From submit:}'
  - condor_submit{ |,|.|:|'}
  - '{schedd.submit(|htcondor.Submit(|htcondor2.Submit(|.queue(txn}'
  also: [command, mention]
  example: Submitting job(s).
