# Commands of the submit file.
terms:
- name: request_memory
  kind: submit
  aliases: [request memory]
  meaning: request_memory is how much memory the job needs.
  detail: A bare number is in MiB; write 4GB to be clear. A job that uses more than its slot has is usually held with code 34, and one that asks for too much waits longer.
  steps:
  - do: 'Compare the memory that it used with what it asked for, both in MiB:'
    run: condor_history {job} -limit 1 -af MemoryUsage RequestMemory
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#request_memory

- name: request_disk
  kind: submit
  aliases: [request disk]
  meaning: request_disk is how much scratch space the job needs for its input, output and temporary files.
  detail: A bare number is in KiB, so request_disk = 10 is 10 KiB. Write 10GB.
  steps:
  - do: 'Compare the disk that a job used with what it asked for, both in KiB:'
    run: condor_history {job} -limit 1 -af DiskUsage RequestDisk
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#request_disk

- name: request_cpus
  kind: submit
  aliases: [request cpus]
  meaning: request_cpus is how many cores the job needs, all on one machine.
  detail: The default is 1. Asking for more does not make a program use them.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#request_cpus

- name: request_gpus
  kind: submit
  aliases: [request gpus]
  meaning: request_gpus is how many GPUs the job needs.
  detail: The default is none. CUDA_VISIBLE_DEVICES tells the job which ones it was given.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#request_gpus

- name: require_gpus
  kind: submit
  meaning: require_gpus is an expression that each of the job's GPUs must satisfy, such as Capability >= 8.0.
  detail: It has no effect without request_gpus.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#require_gpus

- name: retry_request_memory
  kind: submit
  meaning: retry_request_memory gives larger memory requests to try if the job goes over its request_memory.
  detail: Only recent versions have it; 23.9 does not.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#retry_request_memory

- name: requirements
  kind: submit
  meaning: requirements is the expression that a slot must satisfy to run the job.
  detail: condor_submit adds conditions of its own, for the platform, memory, disk and file transfer. A misspelt attribute matches nothing.
  steps:
  - do: 'To see what the job is waiting for:'
    run: condor_q {job} -better-analyze
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#requirements

- name: executable
  kind: submit
  meaning: executable names the program that the job runs.
  detail: 'A relative path starts from where you run condor_submit, not from initialdir, and PATH is not searched. A script needs a #! line and Unix line endings.'
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#executable

- name: arguments
  kind: submit
  meaning: arguments gives the job's command-line arguments.
  detail: No shell reads them, so wildcards, pipes and redirection do not work. Put double quotes round the whole value, and single quotes round an argument that has spaces.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#arguments

- name: environment
  kind: submit
  meaning: environment sets environment variables for the job.
  detail: Write environment = "A=1 B='two words'". A job does not inherit your shell's variables by default.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#environment

- name: getenv
  kind: submit
  meaning: getenv copies variables from your shell into the job's environment when you submit it.
  detail: List the names that you need. Some sites forbid getenv = true.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#getenv

- name: initialdir
  kind: submit
  aliases: [initial_dir]
  meaning: initialdir is the directory on the access point where the job's input is read and its output is written.
  detail: The default is where you run condor_submit. It does not apply to the executable.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#initialdir

- name: universe
  kind: submit
  meaning: universe chooses the kind of job.
  detail: The default, vanilla, suits most. The others include container, docker, parallel, grid, local and scheduler.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#universe

- name: transfer_input_files
  kind: submit
  meaning: transfer_input_files lists the files, directories and URLs to copy into the job's scratch directory.
  detail: Separate them with commas. "data" sends the directory, and "data/" only what is in it. A missing file gives hold code 13.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#transfer_input_files

- name: transfer_output_files
  kind: submit
  meaning: transfer_output_files lists the files and directories to bring back when the job ends.
  detail: Without it, new and changed files at the top of the scratch directory come back, but not subdirectories. A listed file that the job did not make gives hold code 12.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#transfer_output_files

- name: transfer_output_remaps
  kind: submit
  meaning: transfer_output_remaps gives output files other names or places when they come back.
  detail: Write it in double quotes, as "out.dat = results/out.dat; b.txt = c.txt". The target may be a URL.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#transfer_output_remaps

- name: should_transfer_files
  kind: submit
  meaning: should_transfer_files says whether HTCondor copies the job's files or relies on a shared file system.
  detail: The default, IF_NEEDED, copies them only to a machine in another FILESYSTEM_DOMAIN. YES behaves the same everywhere.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#should_transfer_files

- name: when_to_transfer_output
  kind: submit
  meaning: when_to_transfer_output says when the job's output files are brought back.
  detail: The default is ON_EXIT. ON_SUCCESS skips them if the job fails, and ON_EXIT_OR_EVICT also saves them at an eviction.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#when_to_transfer_output

- name: transfer_executable
  kind: submit
  meaning: transfer_executable says whether the executable is copied to the execution point.
  detail: The default is true. Set it to false for a program that is installed there already.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#transfer_executable

- name: preserve_relative_paths
  kind: submit
  meaning: preserve_relative_paths keeps the directories in the relative paths of transferred files.
  detail: The default is false, so data/a.txt arrives as a.txt.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#preserve_relative_paths

- name: output_destination
  kind: submit
  meaning: output_destination sends the job's output files to a URL instead of to the access point.
  detail: The execution point needs a transfer plugin for that kind of URL.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#output_destination

- name: stream_output
  kind: submit
  meaning: stream_output sends the job's standard output to the access point as it is written.
  detail: The default is false, so the output file stays empty until the job ends. condor_tail gives a look at less cost.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#stream_output

- name: max_retries
  kind: submit
  aliases: [max retries]
  meaning: max_retries is how many more times the job is run if it exits with a failure.
  detail: 'Success is exit code 0, unless success_exit_code says otherwise. It does not release a held job: periodic_release does that.'
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#max_retries

- name: retry_until
  kind: submit
  meaning: retry_until gives an exit code or an expression that ends a job's retries early.
  detail: Use it for failures that another try will not cure.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#retry_until

- name: success_exit_code
  kind: submit
  meaning: success_exit_code is the exit code that counts as success when a job is retried.
  detail: The default is 0. Setting it turns retries on.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#success_exit_code

- name: on_exit_remove
  kind: submit
  meaning: on_exit_remove is the expression that decides whether a job that has exited leaves the queue or runs again.
  detail: The default is true. Limit it with NumJobStarts, or a job that always fails will run for ever.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#on_exit_remove

- name: on_exit_hold
  kind: submit
  meaning: on_exit_hold is the expression that holds a job when it exits, with code 3.
  detail: ExitCode =!= 0 keeps failed jobs in the queue for you to look at.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#on_exit_hold

- name: periodic_hold
  kind: submit
  meaning: periodic_hold is the expression that holds the job, with code 3, whenever it becomes true.
  detail: It is tested about once a minute. periodic_hold_reason sets the text.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#periodic_hold

- name: periodic_release
  kind: submit
  meaning: periodic_release is the expression that releases the held job whenever it becomes true.
  detail: Limit it, as in HoldReasonCode == 13 && NumHolds < 5, or a broken job will go round for ever.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#periodic_release

- name: periodic_remove
  kind: submit
  meaning: periodic_remove is the expression that removes the job whenever it becomes true.
  detail: It is tested about once a minute. A running job that it removes gives shadow status 113.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#periodic_remove

- name: periodic_vacate
  kind: submit
  meaning: periodic_vacate is the expression that takes the running job off its machine and returns it to idle.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#periodic_vacate

- name: allowed_job_duration
  kind: submit
  meaning: allowed_job_duration is the longest that one run of the job may take, in seconds, with file transfer.
  detail: A job that goes over is held with code 46.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#allowed_job_duration

- name: allowed_execute_duration
  kind: submit
  meaning: allowed_execute_duration is the longest that the job's program may run, in seconds, without file transfer.
  detail: A job that goes over is held with code 47.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#allowed_execute_duration

- name: job_lease_duration
  kind: submit
  aliases: [job lease]
  meaning: job_lease_duration is how long a job keeps running while its access point is out of touch.
  detail: The default is 2400 seconds. If they reconnect within that time, no work is lost.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#job_lease_duration

- name: job_max_vacate_time
  kind: submit
  meaning: job_max_vacate_time is how long the job wants between being asked to stop and being killed.
  detail: It is in seconds. The machine's MachineMaxVacateTime, 600 by default, limits it.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#job_max_vacate_time

- name: kill_sig
  kind: submit
  meaning: kill_sig is the signal that asks the job to stop when it is evicted.
  detail: The default is SIGTERM. SIGKILL follows if the job is still there when the vacate time runs out.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#kill_sig

- name: want_graceful_removal
  kind: submit
  meaning: want_graceful_removal says whether the job is asked to stop before it is killed, when it is removed or held.
  detail: The default comes from GRACEFULLY_REMOVE_JOBS.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#want_graceful_removal

- name: checkpoint_exit_code
  kind: submit
  meaning: checkpoint_exit_code is the exit code by which the job says that it has saved its state and wants to be started again.
  detail: HTCondor then stores the files in transfer_checkpoint_files, and gives them back to the job after an eviction.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#checkpoint_exit_code

- name: container_image
  kind: submit
  meaning: container_image names the container image that the job runs in.
  detail: It may be a docker:// address, a .sif file or a directory.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#container_image

- name: docker_image
  kind: submit
  meaning: docker_image names the Docker image that a docker universe job runs in.
  detail: The execution point must be able to pull it. The job does not run as root inside it.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#docker_image

- name: max_materialize
  kind: submit
  aliases: [late materialization]
  meaning: max_materialize is how many of a submission's jobs are in the queue at once; the schedd creates the rest as those finish.
  detail: It suits very large submissions.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#max_materialize

- name: max_idle
  kind: submit
  meaning: max_idle is how many of a submission's jobs may be idle before the schedd stops creating more.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#max_idle

- name: accounting_group
  kind: submit
  meaning: accounting_group names the group whose share of the pool the job uses.
  detail: The administrator defines the groups and their quotas.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#accounting_group

- name: concurrency_limits
  kind: submit
  meaning: concurrency_limits names pool-wide limits, such as software licences, that the job counts against.
  detail: A job stays idle while one of its limits is used up, even if slots are free.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#concurrency_limits

- name: deferral_window
  kind: submit
  meaning: deferral_window is how many seconds late a job with a set start time may still start.
  detail: The default is 0. A job that is later is held with code 20.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#deferral_window

- name: x509userproxy
  kind: submit
  meaning: x509userproxy names the X.509 proxy file that is sent with the job.
  detail: Renew the proxy before it expires, or the job may be held.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#x509userproxy

- name: use_oauth_services
  kind: submit
  meaning: use_oauth_services names the services whose tokens the job needs.
  detail: The access point must be set up to fetch them.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#use_oauth_services

- name: run_as_owner
  kind: submit
  meaning: run_as_owner runs the job under your own account instead of a slot account, where the machine allows it.
  detail: On Windows it is off by default, and needs your password stored with condor_store_cred.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#run_as_owner
