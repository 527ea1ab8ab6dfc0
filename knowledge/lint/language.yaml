# The words of the submit and DAG languages, from src/condor_utils/submit_utils.cpp, dag_parser.cpp
# and dag_commands.cpp, and src/condor_dagman/parse.cpp.
words:
  # Commands, by the kind of value that they take
  sizes: request_memory request_disk gpus_minimum_memory
  booleans: >-
    docker_override_entrypoint docker_send_credentials transfer_container want_io_proxy
    want_job_networking container_is_common encrypt_execute_directory load_profile log_xml
    run_as_owner manifest erase_output_and_error_on_restart preserve_relative_paths skip_if_dataflow
    use_x509userproxy hold nice_user stream_input stream_output stream_error transfer_error
  integers: >-
    job_machine_attrs_history_length match_list_length priority checkpoint_exit_code max_retries
    success_exit_code max_materialize
  expressions: >-
    requirements rank request_cpus request_gpus require_gpus next_job_start_delay keep_claim_idle
    max_idle want_graceful_removal job_max_vacate_time noop_job noop_job_exit_signal
    noop_job_exit_code stack_size max_job_retirement_time job_lease_duration max_transfer_input_mb
    max_transfer_output_mb allowed_job_duration allowed_execute_duration concurrency_limits_expr
    periodic_hold periodic_hold_reason periodic_hold_subcode periodic_release periodic_remove
    periodic_vacate on_exit_hold on_exit_hold_reason on_exit_hold_subcode on_exit_remove
    leave_in_queue retry_until deferral_time
  file-names: input output error log initialdir executable
  file-lists: transfer_input_files transfer_output_files transfer_checkpoint_files
  spoilt-by-a-comment: >-
    executable arguments input output error log initialdir transfer_input_files transfer_output_files
    container_image docker_image environment x509userproxy notify_user
  seem-to-add-up: transfer_input_files transfer_output_files requirements
  of-an-interactive-job: interactive +isbuildjob
  interactive-files: build.sub

  # Accepted beside the choices below, though not worth advising
  also-universe: 5 7 9 10 11 12 13 mpi
  also-should_transfer_files: true false always never auto
  also-when_to_transfer_output: always onexit onsuccess none

  # Near a command's name, yet read by some release or tool
  quiet-commands: >-
    allow_arguments_v1 allow_environment_v1 get_env send_credential copy_to_spool transfer_files
    allow_crlf_script allow_startup_script remote_universe remote_requirements globusscheduler
  # Too rare, or too like an ordinary variable's name, to be what a slip meant
  never-meant: >-
    cluster process queue shell stdin stdout stderr jobset nodecount manifest description
    preferences arguments2 environment2 transferinputfiles transferoutputfiles

  # Macros that condor_submit sets; those that DAGMan adds; those that do not tell all jobs apart
  macros: >-
    Process ProcId Cluster ClusterId Item ItemIndex Row Step Node JobId JobListId TaskId DOLLAR ARCH
    OPSYS OPSYSANDVER OPSYSMAJORVER OPSYSVER IsLinux IsWindows SPOOL SUBMIT_FILE SUBMIT_TIME Year
    Month Day JOB RETRY DAGManJobId DAG_STATUS FAILED_COUNT DAG_PARENT_NAMES
  node-macros: JOB RETRY DAGManJobId DAG_STATUS FAILED_COUNT DAG_PARENT_NAMES
  steady-macros: >-
    ItemIndex Row Step DOLLAR ARCH OPSYS SUBMIT_FILE SUBMIT_TIME Year Month Day

  # Attributes that large pools ask for, and those that hold text
  site-attributes: JobFlavour SingularityImage WantFlocking WantGlideIn WantGPULab GPUJobLength
  text-attributes: JobFlavour ProjectName SingularityImage GPUJobLength AccountingGroup JobBatchName
  job-attributes: Owner User AcctGroup AcctGroupUser Cmd ClusterId
  machine-text-attributes: >-
    OpSys OpSysAndVer OpSysName OpSysShortName Arch Machine Name FileSystemDomain UidDomain
    GLIDEIN_Site OSGVO_OS_STRING
  machine-values: >-
    LINUX WINDOWS WINNT OSX MACOS FREEBSD X86_ INTEL aarch ARM ppc64le CentOS RedHat RHEL AlmaLinux
    Rocky Ubuntu Debian SL SLCern

  dag-nodes: JOB FINAL PROVISIONER SERVICE SUBDAG SPLICE
  dag-describers: JOB FINAL PROVISIONER SERVICE SUBMIT_DESCRIPTION
  dag-free-text: SCRIPT SET_JOB_ATTR ENV

  # In a paste: what marks a file, the checks that an excerpt fails, and the asker's words
  telling-commands: executable universe requirements getenv initialdir
  file-suffixes: .sub .submit .dag .jdl .condor
  need-the-whole-file: >-
    no-queue no-executable universe-needs unclosed-block stray-branch dag-unknown-node dag-no-nodes
  fail-half-a-line: bad-expression arguments-quoting environment-quoting remaps-unquoted dag-bad-line dag-bad-vars
  asks-for-a-check: >-
    check review lint ok okay correct right wrong fine good valid sound mistake mistakes sane
  of-an-excerpt: excerpt snippet fragment relevant partial portion part parts trimmed shortened
  of-a-queued-job: held hold idle evicted running killed finishes finished completes
  of-trouble: >-
    fail fails failed failing crash crashes stuck never nothing doesn won isn missing empty slow

# Words in which people complain of each category that a warning explains
symptoms:
  no-match: [idle, start, starts, match, matches, stuck, waiting]
  memory: [memory, held, hold, killed, oom]
  input-transfer: [held, hold, input, transfer, transferred, found]
  output-transfer: [output, outputs, results, overwritten]
  job-error: [fail, fails, failed, argument, arguments, variable, variables, environment]
  submit-error: [submitted, nothing]

other-names:
  arguments: [args]
  environment: [env]
  executable: [cmd]
  initialdir: [initial_dir, iwd, job_iwd]
  input: [stdin]
  output: [stdout]
  error: [stderr]
  log: [userlog]
  priority: [prio]
  machine_count: [node_count, nodecount]
  transfer_input_files: [transferinputfiles]
  transfer_output_files: [transferoutputfiles]
  transfer_output_remaps: [transferoutputremaps]

choices:
  universe: [vanilla, container, docker, local, scheduler, parallel, grid, java, vm]
  should_transfer_files: [YES, NO, IF_NEEDED]
  when_to_transfer_output: [ON_EXIT, ON_EXIT_OR_EVICT, ON_SUCCESS]
  notification: [Never, Always, Complete, Start, Error]

removed-universes: {standard: vanilla, pvm: parallel, globus: grid}

universe-needs:
  docker: [docker_image, my.dockerimage]
  container: [container_image, docker_image, my.containerimage]
  grid: [grid_resource]
  parallel: [machine_count]
  mpi: [machine_count]
  java: [arguments]

# Names that people write for a command or a macro, and that spelling does not lead to
mistaken:
  request_cpus: [request_cpu, request_cores, requestcpu]
  request_gpus: [request_gpu, requestgpu]
  request_memory: [request_mem, request_ram, memory_request]
  gpus_minimum_memory: [request_gpu_memory]
  transfer_input_files: [input_files, transfer_inputs]
  transfer_output_files: [output_files, transfer_outputs]
mistaken-macros:
  Process: [processid, process_id, proc_id]
  Cluster: [cluster_id]

# The form to show, and the pattern of what follows the keyword
dag-commands:
  JOB:
  - JOB <name> <submit file> [DIR <folder>] [NOOP] [DONE]
  - &node '(?P<node>\S++) (?P<file>WORD)(?: dir (?P<folder>WORD)| (?P<idle>noop|done))*'
  FINAL: ['FINAL <name> <submit file> [DIR <folder>] [NOOP]', *node]
  PROVISIONER: ['PROVISIONER <name> <submit file>', *node]
  SERVICE: ['SERVICE <name> <submit file> [DIR <folder>] [NOOP]', *node]
  SUBDAG:
  - SUBDAG EXTERNAL <name> <DAG file> [DIR <folder>] [NOOP] [DONE]
  - 'external (?P<node>\S++) (?P<file>WORD)(?: dir (?P<folder>WORD)| (?P<idle>noop|done))*'
  SPLICE:
  - SPLICE <name> <DAG file> [DIR <folder>]
  - '(?P<node>\S++) (?P<file>WORD)(?: dir (?P<folder>WORD))?'
  INCLUDE: [INCLUDE <DAG file>, '(?P<file>WORD)']
  SUBMIT_DESCRIPTION: ['SUBMIT-DESCRIPTION <name> {', '\S++ (?:\{|@=\S++)']
  PARENT:
  - PARENT <node> ... CHILD <node> ...
  - '(?P<parents>(?:(?!child\s)\S++ )++)child (?P<children>.+)'
  WEAK:
  - WEAK PARENT <node> ... CHILD <node> ...
  - 'parent (?P<parents>(?:(?!child\s)\S++ )++)child (?P<children>.+)'
  SCRIPT:
  - SCRIPT [DEFER <status> <seconds>] [DEBUG <file> ALL] PRE|POST|HOLD <node> <script> [<arguments>]
  - '(?:defer NUMBER NUMBER |debug \S++ (?:stdout|stderr|all) )*(?P<when>pre|post|hold) (?P<node>\S++) (?P<file>WORD).*'
  RETRY: ['RETRY <node> <times> [UNLESS-EXIT <code>]', '(?P<node>\S++) \d++(?: unless[-_]exit NUMBER)?']
  ABORT_DAG_ON: ['ABORT-DAG-ON <node> <code> [RETURN <code>]', '(?P<node>\S++) NUMBER(?: return (?:25[0-5]|2[0-4]\d|1?\d?\d))?']
  VARS: ['VARS <node> <name>="<value>" ...', '(?P<node>\S++) (?:(?:prepend|append) (?!=))?(?P<pairs>.+)']
  PRIORITY: [PRIORITY <node> <number>, '(?P<node>\S++) NUMBER']
  PRE_SKIP: [PRE_SKIP <node> <code>, '(?P<node>\S++) NUMBER']
  TOLERANCE: ['TOLERANCE <node> <number>[%] [FAIL-FAST|WAIT]', '(?P<node>\S++) \d++\s*+%?(?: (?:fail[-_]fast|wait))?']
  DONE: [DONE <node>, '(?P<node>\S++)']
  CATEGORY: [CATEGORY <node> <category>, '(?P<node>\S++) \S++']
  MAXJOBS: [MAXJOBS <category> <number>, '\S++ \d++']
  CONFIG: [CONFIG <file>, '(?P<file>WORD)']
  DOT: ['DOT <file> [UPDATE] [OVERWRITE] [INCLUDE <file>]', 'WORD(?: (?:dont[-_])?(?:update|overwrite)| include WORD)*']
  NODE_STATUS_FILE: ['NODE_STATUS_FILE <file> [<seconds>] [ALWAYS-UPDATE]', 'WORD(?: NUMBER| always[-_]update)*']
  JOBSTATE_LOG: [JOBSTATE_LOG <file>, WORD]
  SAVE_POINT_FILE: ['SAVE_POINT_FILE <node> [<file>]', '(?P<node>\S++)(?: WORD)?']
  SET_JOB_ATTR: [SET_JOB_ATTR <name> = <value>, '.+']
  ENV: [ENV SET|GET <variables>, '(?:set|get) .+']
  REJECT: [REJECT, '']
  CONNECT: [CONNECT <splice> <splice>, '\S++ \S++']
  PIN_IN: [PIN_IN <node> <number>, '(?P<node>\S++) [1-9]\d*+']
  PIN_OUT: [PIN_OUT <node> <number>, '(?P<node>\S++) [1-9]\d*+']

# The commands that may not name each kind of node
dag-forbidden:
  FINAL: [PARENT, WEAK, RETRY, ABORT_DAG_ON, PRIORITY, CATEGORY]
  SERVICE: [PARENT, WEAK]
  PROVISIONER: [PARENT, WEAK]
  SPLICE: [RETRY, SCRIPT, VARS, PRIORITY, CATEGORY, ABORT_DAG_ON, PRE_SKIP]
