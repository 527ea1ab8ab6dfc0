# The checks of submit files, and those that DAG files share. An id is permanent.
#   severity       error if HTCondor refuses the file, warning if it accepts it
#   why, fix       the reason, and the line to write
#   explains       the categories of fault that a warning may account for in a pasted log
#   fact           the fact that it gives to the rules, which then word it for a paste
#   fires, silent  examples; tests/lint/examples.py completes them, and makes the files that they name
checks:
- id: file-encoding
  severity: error
  why: HTCondor cannot read a file that begins with a byte-order mark, is in UTF-16, or ends its lines with CR alone. Save it as plain UTF-8.
  source: src/condor_utils/config.cpp
  fires:
  - "\uFEFF# my job\nexecutable = run.sh\nqueue"
  silent:
  - "# café\nexecutable = run.sh\r\nqueue\r"
- id: typographic-character
  severity: warning
  why: This line has curly quotes, or a space that only looks like one. HTCondor takes them for ordinary letters.
  fix: '[[{fixed}]]'
  explains: [submit-error, job-error]
  source: src/condor_utils/config.cpp
  fires:
  - arguments = “a b”
  silent:
  - '# “a b”'
  - arguments = café
- id: unreadable-line
  severity: error
  why: This line is neither "name = value" nor a queue statement.
  fix: '[[{fixed}]]'
  source: src/condor_utils/config.cpp
  fires:
  - request_memory 2GB
  - 'request_memory: 2GB'
  - request-memory = 2GB
  - request memory = 2GB
  - + Site = "a"
  - // a remark
  silent:
  - request_memory=2GB
  - |-
    arguments = a \
      b
  - |-
    text @=end
    any words
    @end
    arguments = $(text)
  - |-
    if false
    any words
    endif
- id: stray-backslash
  severity: warning
  why: The backslash at the end of this line joins the next command on to it, so that command is lost.
  fix: '[[{fixed}]]'
  explains: [submit-error, input-transfer, job-error]
  source: src/condor_utils/config.cpp
  fires:
  - |-
    arguments = a \
    request_cpus = 2
  silent:
  - |-
    arguments = a \
      b
  - |-
    arguments = a \

    request_cpus = 2
- id: unclosed-block
  severity: error
  why: 'What opens here is never closed: a line that holds only {closer} must end it.'
  source: src/condor_utils/config.cpp
  fires:
  - |-
    if defined a
    arguments = 1
  - |-
    executable = run.sh
    arguments = $(a)
    queue a in (
    x
  - |-
    text @=end
    words
  silent:
  - |-
    if defined a
    arguments = 1
    endif
  - |-
    executable = run.sh
    arguments = $(a)
    queue a in (
    x
    )
- id: stray-branch
  severity: error
  why: This {word} belongs to no open if.
  source: src/condor_utils/config.cpp
  fires:
  - endif
  - |-
    if true
    else
    else
    endif
  silent:
  - |-
    if defined a
    elif defined b
    else
    endif
- id: bad-condition
  severity: error
  why: An if takes only true, false, a number, "defined NAME" or "version >= X.Y". Work out a comparison in a macro first.
  fix: |-
    [[holds = {test}
    if $INT(holds)]]
  source: src/condor_utils/config.cpp
  fires:
  - |-
    n = 2
    if $(n) > 1
    endif
  silent:
  - |-
    if version >= 8.1
    endif
  - |-
    n = 2 > 1
    if $INT(n)
    endif
- id: file-missing
  severity: error
  why: There is no {file}.
  source: src/condor_utils/config.cpp
  fires:
  - 'include : absent.inc'
  - |-
    executable = run.sh
    arguments = $(a)
    queue a from absent.txt
  - |-
    JOB A job.sub
    INCLUDE absent.dag
  - SPLICE S absent.dag
  silent:
  - 'include ifexist : absent.inc'
  - 'include : echo arguments = 1 |'
  - |-
    executable = run.sh
    arguments = $(a)
    queue a from echo 1 |
  - |-
    executable = run.sh
    arguments = $(a)
    queue a from list.txt
- id: includes-itself
  severity: error
  why: '{file} leads back to this file.'
  source: src/condor_utils/config.cpp
  fires:
  - 'include : example'
  - |-
    JOB A job.sub
    SPLICE S example
  silent:
  - 'include : common.inc'
- id: comment-after-value
  severity: error
  why: A comment needs a line of its own. Here HTCondor reads it as part of the line, and refuses that.
  fix: '[[{fixed}]]'
  source: src/condor_utils/config.cpp
  fires:
  - 'request_memory = 2GB # enough'
  - 'universe = vanilla # usual'
  - |-
    executable = run.sh
    queue 2 # two
  - 'JOB A job.sub # first'
  silent:
  - '+Note = "a # b"'
  - |-
    # enough
    request_memory = 2GB
- id: comment-in-value
  severity: warning
  why: A comment needs a line of its own. Here it becomes part of {name}.
  fix: '[[{fixed}]]'
  explains: [executable, input-transfer, output-transfer, file-access, job-error, submit-error, container]
  source: src/condor_utils/config.cpp
  fires:
  - 'transfer_input_files = a.dat # the data'
  - 'arguments = 1 # the seed'
  silent:
  - arguments = colour#1
  - 'arguments = "a # b"'
- id: no-queue
  severity: error
  why: There is no queue statement, so no job is submitted. It goes after the last command.
  fix: queue
  source: src/condor_submit.V6/submit.cpp
  fires:
  - |-
    executable = run.sh
    output = out
  silent:
  - |-
    executable = run.sh
    Queue 1
- id: after-queue
  severity: warning
  why: '{name} [[and {others} more come||comes]] after the last queue statement, where a command applies to no job. Move the queue statement to the end.'
  explains: [memory, disk, input-transfer, output-transfer, no-match, job-error, job-environment]
  source: src/condor_submit.V6/submit.cpp
  fires:
  - |-
    executable = run.sh
    queue
    request_memory = 2GB
  silent:
  - |-
    executable = run.sh
    queue
    arguments = 2
    queue
    # done
- id: bad-queue
  severity: error
  why: queue takes a number, or "NAME in (...)", "NAME from FILE" or "NAME matching PATTERN".
  fix: '[[{fixed}]]'
  source: src/condor_utils/submit_utils.cpp
  fires:
  - |-
    executable = run.sh
    queue = 2
  - |-
    executable = run.sh
    queue2
  - |-
    executable = run.sh
    queue 2;
  - |-
    executable = run.sh
    queue list.txt
  silent:
  - |-
    executable = run.sh
    queue 2*3
  - |-
    n = 2
    executable = run.sh
    queue $(n)
  - |-
    executable = run.sh
    arguments = $(Item)
    queue 2 matching files *.dat
- id: queue-variable
  severity: error
  why: condor_submit takes no hyphen in the name of a queue variable, and a digit only after a letter. Rename it here and where it is used.
  fix: '[[{fixed}]]'
  source: src/condor_utils/submit_utils.cpp
  fires:
  - |-
    executable = run.sh
    queue arg_1 in (a)
  silent:
  - |-
    executable = run.sh
    arguments = $(arg1) $(my_b)
    queue arg1, my_b from (
    a b
    )
- id: nothing-queued
  severity: warning
  why: 'This submits no job: the count is 0, or the list is empty.'
  explains: [submit-error]
  source: src/condor_submit.V6/submit.cpp
  fires:
  - |-
    executable = run.sh
    queue 0
  - |-
    executable = run.sh
    queue a from empty
  silent:
  - |-
    executable = run.sh
    queue 0
    queue 1
- id: misspelt-command
  severity: warning
  why: '{typo} is no submit command: you probably meant {meant}.'
  fix: '[[{fixed}]]'
  fact: misspelt-command
  source: src/condor_utils/submit_utils.cpp
  fires:
  - request_memroy = 2048
  - request_gpu = 1
  - transfer_input_file = a.dat
  silent:
  - RequestMemory = 2GB
  - request_fpgas = 1
  - |-
    outputs = a
    arguments = $(outputs)
- id: attribute-without-plus
  severity: warning
  why: '{name} is no submit command, so it is ignored unless your pool adds it. An attribute for the pool begins with a plus.'
  fix: '[[{fixed}]]'
  explains: [time-limit, no-match, container]
  source: src/condor_utils/submit_utils.cpp
  fires:
  - JobFlavour = "workday"
  silent:
  - +JobFlavour = "workday"
  - |-
    JobFlavour = workday
    +JobFlavour = "$(JobFlavour)"
- id: set-twice
  severity: warning
  why: This replaces the {name} of line {earlier}; it does not add to it.
  fix: '[[{fixed}]]'
  explains: [input-transfer, output-transfer, job-error, job-environment]
  source: src/condor_utils/config.cpp
  fires:
  - |-
    transfer_input_files = a.dat
    transfer_input_files = list.txt
  silent:
  - |-
    transfer_input_files = a.dat
    transfer_input_files = $(transfer_input_files), list.txt
- id: misspelt-macro
  severity: warning
  why: 'Nothing here sets {typo}, so it is empty: you probably meant {meant}.'
  fix: '[[{fixed}]]'
  explains: [input-transfer, output-transfer, file-access, job-error, success]
  source: src/condor_utils/config.cpp
  fires:
  - output = out.$(Proces)
  - |-
    sample = a
    arguments = $(sampel)
  silent:
  - output = out.$(PROCESS)
  - arguments = $(from_the_dag)
  - |-
    input1 = a
    arguments = $(input2)
- id: macro-brackets
  severity: warning
  why: '{typo} is left as it is: a macro is written with a dollar and round brackets.'
  fix: '[[{fixed}]]'
  explains: [input-transfer, output-transfer, file-access, job-error, success]
  source: src/condor_utils/config.cpp
  fires:
  - arguments = $Process
  - arguments = ${Process}
  - output = out.(Process)
  silent:
  - arguments = $(Process) $HOME
- id: macro-loop
  severity: error
  why: 'These macros are defined by one another, which condor_submit cannot expand: {loop}.'
  source: src/condor_utils/config.cpp
  fires:
  - |-
    a = $(b)
    b = $(a)
    arguments = $(a)
  silent:
  - |-
    arguments = a
    arguments = $(arguments) b
- id: universe-removed
  severity: error
  why: HTCondor no longer has the {written} universe.
  fix: '[[{fixed}]]'
  source: src/condor_utils/condor_universe.cpp
  fires:
  - universe = standard
  silent:
  - universe = Vanilla
- id: bad-choice
  severity: error
  why: '{name} must be one of {allowed}.'
  fix: '[[{fixed}]]'
  source: src/condor_utils/submit_utils.cpp
  fires:
  - universe = vanila
  - universe = "vanilla"
  - notification = none
  - should_transfer_files = YES;
  - when_to_transfer_output = ON_EXIT_OR_EVIT
  silent:
  - should_transfer_files = true
  - notification = never
- id: bad-size
  severity: error
  why: '{name} takes a number with K, M, G or T, which a B may follow, or an expression with no unit.'
  fix: '[[{fixed}]]'
  source: src/condor_utils/submit_utils.cpp
  fires:
  - request_memory = 4GiB
  - request_disk = 2 gigs
  - request_memory = 2 * 1GB
  silent:
  - request_memory = 1.5 gb
  - request_memory = max({2048, MemoryUsage})
- id: bad-boolean
  severity: error
  why: '{name} takes true or false.'
  fix: '[[{fixed}]]'
  source: src/condor_utils/submit_utils.cpp
  fires:
  - stream_output = yes
  silent:
  - stream_output = True
  - stream_output = 0
- id: bad-integer
  severity: error
  why: '{name} takes a whole number.'
  fix: '[[{fixed}]]'
  source: src/condor_utils/submit_utils.cpp
  fires:
  - priority = high
  - max_retries = "3"
  silent:
  - priority = -5
  - max_retries = 2 + 1
- id: bad-expression
  severity: error
  why: The value of {name} is no ClassAd expression. Text needs double quotes, a comparison is ==, brackets must pair, and numbers take no unit.
  fix: '[[{fixed}]]'
  source: docs/classads/classad-mechanism.rst
  fires:
  - requirements = OpSys = "LINUX"
  - requirements = (Cpus > 1 and Disk > 1
  - +Site = north campus
  - allowed_job_duration = 2h
  - requirements = Memory > 2GB
  silent:
  - 'requirements = (A ?: 1) > 0 && regexp("a.*", Machine) && B isnt undefined'
  - +List = {1, [a = 1; b = "c"]}
  - +Folder = "c:\data\"
- id: memory-without-unit
  severity: warning
  why: A bare number is in MiB, so this asks for only {written} MiB.
  fix: '[[{fixed}]]'
  explains: [memory, job-crash, job-policy]
  source: src/condor_utils/submit_utils.cpp
  fires:
  - request_memory = 4
  silent:
  - request_memory = 4GB
  - request_memory = 512
- id: memory-in-bytes
  severity: warning
  why: A bare number is in MiB, not bytes, so no machine has this much.
  fix: '[[{fixed}]]'
  explains: [no-match]
  source: src/condor_utils/submit_utils.cpp
  fires:
  - request_memory = 2147483648
  silent:
  - request_memory = 64000
- id: disk-without-unit
  severity: warning
  why: A bare number is in KiB, so this asks for only {written} KiB.
  fix: '[[{fixed}]]'
  fact: bare-request-disk
  source: src/condor_utils/submit_utils.cpp
  fires:
  - request_disk = 10
  silent:
  - request_disk = 10GB
  - request_disk = 2000000
- id: quoted-number
  severity: warning
  why: In quotes, {name} is text and no number, so no machine matches and the job stays idle.
  fix: '[[{fixed}]]'
  explains: [no-match]
  source: src/condor_utils/submit_utils.cpp
  fires:
  - request_memory = "2GB"
  - request_cpus = "2"
  silent:
  - request_cpus = 2
- id: unquoted-string
  severity: warning
  why: Without double quotes, {word} is the name of an attribute that nothing has, so this is never true and the job stays idle.
  fix: '[[{fixed}]]'
  explains: [no-match]
  source: docs/classads/classad-mechanism.rst
  fires:
  - requirements = OpSys == LINUX
  - requirements = (TARGET.Arch == 'X86_64')
  - requirements = Machine != node1.example.org
  silent:
  - requirements = OpSys == "LINUX"
  - requirements = Machine =!= LastRemoteHost && Arch == MY.Wanted
- id: unquoted-attribute
  severity: warning
  why: Without double quotes, {written} is the name of another attribute, so {name} is undefined.
  fix: '[[{fixed}]]'
  explains: [no-match, time-limit, submit-error, job-policy]
  source: docs/classads/classad-mechanism.rst
  fires:
  - +ProjectName = Physics
  silent:
  - +ProjectName = "Physics"
  - +AccountingGroup = Owner
- id: contradiction
  severity: warning
  why: '{attribute} cannot have two values at once, so the job stays idle. Join the alternatives with ||, in brackets.'
  explains: [no-match]
  source: docs/classads/classad-mechanism.rst
  fires:
  - requirements = (Machine == "a") && (Machine == "b")
  silent:
  - requirements = Machine == "a" || Machine == "b"
  - requirements = Machine != "a" && Machine != "b"
- id: arguments-quoting
  severity: error
  why: Double quotes may only enclose all of the arguments. Inside them, single quotes group words, and a quote of either kind is written twice.
  fix: '[[{fixed}]]'
  source: src/condor_utils/condor_arglist.cpp
  fires:
  - arguments = -m "a b"
  - arguments = "a" "b"
  - arguments = "it's"
  silent:
  - arguments = "-m 'a b' ""c"""
  - arguments = \"a\"
- id: shell-syntax
  severity: warning
  why: No shell reads the arguments, so the program gets >, | or && as a word. Use output and error, or a script.
  explains: [job-error, output-transfer, success]
  source: src/condor_utils/condor_arglist.cpp
  fires:
  - arguments = a.dat > result.txt
  silent:
  - arguments = "-c 'sort a.dat > result.txt'"
- id: environment-quoting
  severity: error
  why: environment takes NAME=value pairs, between one pair of double quotes, with single quotes around a value that has spaces.
  source: src/condor_utils/env.cpp
  fires:
  - environment = "A=b c"
  - environment = PATH
  silent:
  - environment = "A='b c' D=e"
  - environment = A=b;C=d
- id: environment-unquoted
  severity: warning
  why: Without double quotes, spaces do not part variables, so the first one gets all of this as its value.
  fix: '[[{fixed}]]'
  explains: [job-error, job-environment]
  source: src/condor_utils/env.cpp
  fires:
  - environment = A=1 B=2
  silent:
  - environment = "A=1 B=2"
  - environment = A=1; B=2
- id: remaps-unquoted
  severity: error
  why: transfer_output_remaps must be in double quotes.
  fix: '[[{fixed}]]'
  source: src/condor_utils/submit_utils.cpp
  fires:
  - transfer_output_remaps = a = b
  silent:
  - transfer_output_remaps = "a = b; c = d"
- id: space-in-name
  severity: error
  why: '{name} may hold no space.'
  source: src/condor_utils/submit_utils.cpp
  fires:
  - accounting_group = high energy
  silent:
  - accounting_group = group_physics.higgs
- id: path-not-expanded
  severity: warning
  why: HTCondor expands no *, ~ or shell variable in {name}. Name each file or its folder, and write $ENV(HOME) for $HOME.
  explains: [input-transfer, output-transfer, file-access, executable, submit-error]
  source: src/condor_utils/file_transfer.cpp
  fires:
  - transfer_input_files = *.dat
  - output = ~/out
  - transfer_input_files = $HOME/a.dat
  silent:
  - arguments = *.dat
  - log = $ENV(HOME)/job.log
- id: quoted-path
  severity: warning
  why: The quotes become part of the name in {name}.
  fix: '[[{fixed}]]'
  explains: [executable, file-access, input-transfer, output-transfer, submit-error]
  source: src/condor_utils/submit_utils.cpp
  fires:
  - transfer_input_files = "a.dat, list.txt"
  - output = "job.out"
  silent:
  - output = job.out
  - transfer_output_files = ""
- id: list-without-commas
  severity: warning
  why: Only commas part the files in {name}, so this is one name with spaces in it.
  fix: '[[{fixed}]]'
  explains: [input-transfer, output-transfer]
  source: src/condor_utils/file_transfer.cpp
  fires:
  - transfer_input_files = a.dat list.txt
  silent:
  - transfer_input_files = a.dat, list.txt
  - transfer_output_files = my results.txt
- id: no-executable
  severity: error
  why: No executable is set before the job is queued. Only condor_submit -interactive needs none.
  fix: executable = <your program>
  source: src/condor_utils/submit_utils.cpp
  fires:
  - |-
    output = out
    queue
  silent:
  - |-
    container_image = docker://debian
    queue
  - |-
    include : common.inc
    queue
- id: universe-needs
  severity: error
  why: A job in the {universe} universe needs {command}.
  source: src/condor_utils/submit_utils.cpp
  fires:
  - universe = docker
  - universe = parallel
  - universe = grid
  silent:
  - |-
    universe = docker
    docker_image = debian
- id: two-images
  severity: error
  why: container_image cannot go with docker_image, or with the docker universe. Keep one kind.
  source: src/condor_utils/submit_utils.cpp
  fires:
  - |-
    docker_image = debian
    container_image = docker://debian
  silent:
  - |-
    universe = container
    container_image = docker://debian
- id: transfer-conflict
  severity: error
  why: This contradicts {other}.
  fix: should_transfer_files = YES
  source: src/condor_utils/submit_utils.cpp
  fires:
  - |-
    should_transfer_files = NO
    transfer_input_files = a.dat
  - |-
    should_transfer_files = NO
    when_to_transfer_output = ON_EXIT
  - |-
    should_transfer_files = IF_NEEDED
    when_to_transfer_output = ON_EXIT_OR_EVICT
  silent:
  - should_transfer_files = NO
  - when_to_transfer_output = ON_EXIT_OR_EVICT
- id: shared-output
  severity: warning
  why: '[[All {count} jobs||Several jobs]] write to {file}, and each overwrites the others.'
  fix: '[[{fixed}]]'
  explains: [output-transfer, success]
  source: docs/users-manual/submitting-a-job.rst
  fires:
  - |-
    executable = run.sh
    output = job.out
    queue 200
  - |-
    executable = run.sh
    error = $(Cluster).err
    arguments = $(a)
    queue a in (x y)
  - |-
    executable = run.sh
    output = job.out
    queue
    arguments = 2
    queue
  silent:
  - |-
    executable = run.sh
    log = job.log
    output = /dev/null
    queue 200
  - |-
    executable = run.sh
    name = $(Process)
    output = $(name).out
    queue 200
  - |-
    executable = run.sh
    initialdir = $(a)
    output = out
    queue a in (data .)
  - |-
    executable = run.sh
    output = $Fn(a).out
    queue a matching *.dat
- id: log-is-output
  severity: warning
  why: '{file} is both the event log and the job''s own output, which spoils the log for condor_wait and DAGMan.'
  explains: [dag]
  source: docs/man-pages/htcondor-jdl.rst
  fires:
  - |-
    log = job.txt
    output = job.txt
  silent:
  - |-
    output = job.txt
    error = job.txt
- id: executable-missing
  severity: error
  why: There is no {file}. It is sought where condor_submit runs, not in initialdir or on the PATH; for a program on the worker, add transfer_executable = false.
  source: src/condor_submit.V6/submit.cpp
  fires:
  - |-
    executable = absent.sh
    queue
  - |-
    executable = python3
    queue
  silent:
  - |-
    executable = /bin/true
    queue
  - |-
    executable = absent.sh
    transfer_executable = false
    queue
  - |-
    executable = /absent
    container_image = docker://debian
    queue
- id: executable-with-arguments
  severity: error
  why: executable takes only the path of {program}. The rest goes in arguments.
  source: src/condor_submit.V6/submit.cpp
  fires:
  - |-
    executable = run.sh -v
    queue
  silent:
  - arguments = -v
- id: executable-empty
  severity: error
  why: '{file} is empty.'
  source: src/condor_submit.V6/submit.cpp
  fires:
  - |-
    executable = empty
    queue
  silent:
  - transfer_input_files = empty
- id: executable-crlf
  severity: error
  why: '{file} has Windows line endings. Convert it with dos2unix.'
  source: src/condor_submit.V6/submit.cpp
  fires:
  - |-
    executable = windows.sh
    queue
  silent:
  - transfer_input_files = windows.sh
- id: no-interpreter-line
  severity: warning
  why: '{file} does not begin with a line such as #!/bin/bash, so the job is held with "Exec format error".'
  source: src/condor_starter.V6.1/os_proc.cpp
  fires:
  - |-
    executable = bare.sh
    queue
  silent:
  - |-
    executable = /bin/sh
    arguments = bare.sh
    queue
- id: not-executable
  severity: warning
  why: '{file} is run where it lies, and may not be executed. Use chmod +x.'
  source: src/condor_starter.V6.1/os_proc.cpp
  fires:
  - |-
    executable = plain.sh
    should_transfer_files = NO
    queue
  - |-
    JOB A job.sub
    SCRIPT PRE A plain.sh
  silent:
  - |-
    executable = plain.sh
    should_transfer_files = YES
    queue
- id: initialdir-missing
  severity: error
  why: There is no folder {folder}.
  source: src/condor_utils/submit_utils.cpp
  fires:
  - initialdir = absent
  silent:
  - initialdir = data
- id: input-missing
  severity: warning
  why: There is no {file}, so the job will be held.
  source: src/condor_utils/file_transfer.cpp
  fires:
  - transfer_input_files = a.dat, absent.dat
  - |-
    initialdir = data
    input = a.dat
  - |-
    executable = run.sh
    transfer_input_files = $(a).dat
    queue a in (a absent)
  silent:
  - transfer_input_files = a.dat, data/, https://example.org/b
  - transfer_input_files = $(from_the_dag)
- id: folder-missing
  severity: warning
  why: 'There is no folder {folder} for the {name} file. Make it first: the job is held if it writes there directly, as on a shared file system.'
  source: src/condor_starter.V6.1/os_proc.cpp
  fires:
  - |-
    output = absent/$(Cluster).out
    stream_output = true
  - error = absent/err
  silent:
  - output = data/$(Cluster).out
  - |-
    output = absent/out
    should_transfer_files = YES
- id: log-folder-missing
  severity: warning
  why: There is no folder {folder}, so no event log is written. Make it first.
  source: src/condor_utils/write_user_log.cpp
  fires:
  - log = absent/job.log
  silent:
  - log = data/job.log
- id: output-is-folder
  severity: warning
  why: '{name} must name a file, and {folder} is a folder.'
  source: src/condor_starter.V6.1/os_proc.cpp
  fires:
  - output = data
  silent:
  - output = data/out
