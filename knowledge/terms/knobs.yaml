# Configuration settings, which an administrator sets.
terms:
- name: START
  kind: knob
  meaning: START is the expression by which a machine decides whether it will start a job.
  detail: The default is True. It is tested only before a job starts, so making it false does not stop a running job.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v START
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/startd.html#START

- name: PREEMPT
  kind: knob
  meaning: PREEMPT is the expression by which a machine decides to evict its running job.
  detail: The default is False. That does not stop preemption by machine RANK or by user priority, nor draining, holds or removals.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v PREEMPT
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/startd.html#PREEMPT

- name: SUSPEND
  kind: knob
  meaning: SUSPEND is the expression by which a machine decides to pause its running job.
  detail: The default is False, and it is tested only while WANT_SUSPEND is true. A paused job keeps its slot and its memory.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v SUSPEND
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/startd.html#SUSPEND

- name: CONTINUE
  kind: knob
  meaning: CONTINUE is the expression by which a machine decides to resume a suspended job.
  detail: The default is True.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v CONTINUE
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/startd.html#CONTINUE

- name: KILL
  kind: knob
  meaning: KILL is the expression by which a machine stops waiting for a job that it is evicting, and kills it at once.
  detail: 'The default is False. That does not mean "never kill": the job is still killed when MachineMaxVacateTime runs out.'
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v KILL
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/startd.html#KILL

- name: WANT_SUSPEND
  kind: knob
  meaning: WANT_SUSPEND chooses whether a machine tests a busy job against SUSPEND or against PREEMPT.
  detail: The default is False. While it is true, PREEMPT is tested only after the job has been suspended.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v WANT_SUSPEND
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/startd.html#WANT_SUSPEND

- name: WANT_VACATE
  kind: knob
  meaning: WANT_VACATE chooses whether a job that PREEMPT evicts is asked to stop before it is killed.
  detail: The default is True. False does not prevent eviction; it only skips the warning.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v WANT_VACATE
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/startd.html#WANT_VACATE

- name: WANT_HOLD
  kind: knob
  meaning: WANT_HOLD is the expression by which a machine stops a job and puts it on hold, with code 21.
  detail: It is not set by default. WANT_HOLD_REASON and WANT_HOLD_SUBCODE say what the user sees.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v WANT_HOLD
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/startd.html#WANT_HOLD

- name: RANK
  kind: knob
  aliases: [machine rank, startd rank, rank preemption]
  meaning: RANK in a machine's configuration says which jobs it prefers, and a job that it ranks higher can evict the one that is running.
  detail: 'By default all jobs rank the same. Setting PREEMPT or PREEMPTION_REQUIREMENTS to False does not stop this. The rank command in a submit file is another thing: it says which machines a job prefers.'
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v RANK
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/startd.html#RANK

- name: PREEMPTION_REQUIREMENTS
  kind: knob
  aliases: [priority preemption]
  meaning: PREEMPTION_REQUIREMENTS says when the negotiator may evict a job to give its slot to a user with better priority.
  detail: The default is False, and it is set on the central manager. It has no say over a machine's PREEMPT or RANK.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v PREEMPTION_REQUIREMENTS
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/negotiator.html#PREEMPTION_REQUIREMENTS

- name: PREEMPTION_RANK
  kind: knob
  meaning: PREEMPTION_RANK says which running job the negotiator would rather evict when it has a choice.
  detail: By default it picks the user with the worst priority, then the job that has run for the shortest time.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v PREEMPTION_RANK
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/negotiator.html#PREEMPTION_RANK

- name: NEGOTIATOR_CONSIDER_PREEMPTION
  kind: knob
  meaning: NEGOTIATOR_CONSIDER_PREEMPTION says whether the negotiator may evict jobs at all, by user priority or by machine RANK.
  detail: The default is true. False stops both kinds, but not a machine's PREEMPT, draining, holds or removals.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v NEGOTIATOR_CONSIDER_PREEMPTION
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/negotiator.html#NEGOTIATOR_CONSIDER_PREEMPTION

- name: ALLOW_PSLOT_PREEMPTION
  kind: knob
  meaning: ALLOW_PSLOT_PREEMPTION lets the negotiator evict several dynamic slots on one machine to make room for one larger job.
  detail: The default is false.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v ALLOW_PSLOT_PREEMPTION
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/negotiator.html#ALLOW_PSLOT_PREEMPTION

- name: MAXJOBRETIREMENTTIME
  kind: knob
  aliases: [retirement time]
  meaning: MAXJOBRETIREMENTTIME is how long a machine lets a job run before preemption, draining or a graceful shutdown may evict it.
  detail: It is in seconds from the job's start, and the default is 0. It does not delay a removal, a hold or a fast shutdown. A job can lower it but not raise it.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v MAXJOBRETIREMENTTIME
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/startd.html#MaxJobRetirementTime

- name: MachineMaxVacateTime
  kind: knob
  aliases: [vacate time]
  meaning: MachineMaxVacateTime is how long a job has between being asked to stop and being killed.
  detail: The default is 600 seconds. The job's job_max_vacate_time may shorten it.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v MachineMaxVacateTime
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/startd.html#MachineMaxVacateTime

- name: KILLING_TIMEOUT
  kind: knob
  meaning: KILLING_TIMEOUT is how long the startd waits for a hard kill to finish before it kills the starter too.
  detail: The default is 30 seconds.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v KILLING_TIMEOUT
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/startd.html#KILLING_TIMEOUT

- name: CLAIM_WORKLIFE
  kind: knob
  aliases: [claim work life, claim worklife]
  meaning: CLAIM_WORKLIFE is how long a claim on a slot may go on starting new jobs.
  detail: The default is 1200 seconds. It never stops a running job. A job that outlasts it ends with shadow status 115, which is normal.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v CLAIM_WORKLIFE
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/startd.html#CLAIM_WORKLIFE

- name: SHUTDOWN_GRACEFUL_TIMEOUT
  kind: knob
  meaning: SHUTDOWN_GRACEFUL_TIMEOUT is how long a graceful shutdown may take before it becomes a fast one.
  detail: It is in seconds. To wait for jobs however long they take, use condor_off -peaceful.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v SHUTDOWN_GRACEFUL_TIMEOUT
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/global.html#SHUTDOWN_GRACEFUL_TIMEOUT

- name: GRACEFULLY_REMOVE_JOBS
  kind: knob
  meaning: GRACEFULLY_REMOVE_JOBS says whether a running job that is removed is asked to stop before it is killed.
  detail: The default is true. A job can choose for itself with want_graceful_removal.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v GRACEFULLY_REMOVE_JOBS
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/schedd.html#GRACEFULLY_REMOVE_JOBS

- name: DEFRAG_DRAINING_MACHINES_PER_HOUR
  kind: knob
  meaning: DEFRAG_DRAINING_MACHINES_PER_HOUR is how many machines the defrag daemon starts to drain each hour, to make room for large jobs.
  detail: The default is 0. Draining evicts running jobs once their MAXJOBRETIREMENTTIME is over.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v DEFRAG_DRAINING_MACHINES_PER_HOUR
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/defrag.html#DEFRAG_DRAINING_MACHINES_PER_HOUR

- name: SYSTEM_PERIODIC_HOLD
  kind: knob
  meaning: SYSTEM_PERIODIC_HOLD is the administrator's expression for putting any job on an access point on hold, with code 26.
  detail: It is not set by default. SYSTEM_PERIODIC_HOLD_REASON gives the text that users see.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v SYSTEM_PERIODIC_HOLD
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/schedd.html#SYSTEM_PERIODIC_HOLD

- name: SYSTEM_PERIODIC_REMOVE
  kind: knob
  meaning: SYSTEM_PERIODIC_REMOVE is the administrator's expression for removing any job on an access point.
  detail: It is not set by default. A running job that it removes gives shadow status 113.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v SYSTEM_PERIODIC_REMOVE
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/schedd.html#SYSTEM_PERIODIC_REMOVE

- name: SYSTEM_PERIODIC_RELEASE
  kind: knob
  meaning: SYSTEM_PERIODIC_RELEASE is the administrator's expression for releasing held jobs on an access point.
  detail: It is not set by default. Limit it with NumHolds or NumJobStarts, or a broken job will go round for ever.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v SYSTEM_PERIODIC_RELEASE
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/schedd.html#SYSTEM_PERIODIC_RELEASE

- name: SYSTEM_PERIODIC_VACATE
  kind: knob
  meaning: SYSTEM_PERIODIC_VACATE is the administrator's expression for taking a running job off its machine and returning it to idle.
  detail: It is not set by default, and exists from 23.2.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v SYSTEM_PERIODIC_VACATE
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/schedd.html#SYSTEM_PERIODIC_VACATE

- name: PERIODIC_EXPR_INTERVAL
  kind: knob
  meaning: PERIODIC_EXPR_INTERVAL is how often periodic expressions, such as periodic_hold, are tested.
  detail: The default is 60 seconds, so they do not act at once. A busy schedd tests them less often.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v PERIODIC_EXPR_INTERVAL
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/schedd.html#PERIODIC_EXPR_INTERVAL

- name: CGROUP_MEMORY_LIMIT_POLICY
  kind: knob
  meaning: CGROUP_MEMORY_LIMIT_POLICY says whether Linux cgroups hold a job to the memory of its slot.
  detail: 'The default is hard: a job that goes over is killed and held with code 34. In 8.6 the default was none.'
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v CGROUP_MEMORY_LIMIT_POLICY
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/starter.html#CGROUP_MEMORY_LIMIT_POLICY

- name: STARTD_ENFORCE_DISK_LIMITS
  kind: knob
  meaning: STARTD_ENFORCE_DISK_LIMITS gives each job a file system of its own, so that it cannot use more disk than its slot has.
  detail: The default is false. It needs Linux and LVM.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v STARTD_ENFORCE_DISK_LIMITS
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/startd.html#STARTD_ENFORCE_DISK_LIMITS

- name: STARTER_UPDATE_INTERVAL
  kind: knob
  meaning: STARTER_UPDATE_INTERVAL is how often the starter reports a job's use of memory, disk and CPU.
  detail: The default is 300 seconds. That is why a job that was killed for memory can show a figure far below its limit.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v STARTER_UPDATE_INTERVAL
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/starter.html#STARTER_UPDATE_INTERVAL

- name: JOB_DEFAULT_REQUESTMEMORY
  kind: knob
  meaning: JOB_DEFAULT_REQUESTMEMORY is the memory request, in MiB, of a job that has no request_memory.
  detail: The default is small and depends on the version, so always set request_memory.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v JOB_DEFAULT_REQUESTMEMORY
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/submit.html#JOB_DEFAULT_REQUESTMEMORY

- name: JOB_DEFAULT_REQUESTDISK
  kind: knob
  meaning: JOB_DEFAULT_REQUESTDISK is the disk request, in KiB, of a job that has no request_disk.
  detail: The default goes by the size of the executable and input files, and makes no estimate of output.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v JOB_DEFAULT_REQUESTDISK
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/submit.html#JOB_DEFAULT_REQUESTDISK

- name: MODIFY_REQUEST_EXPR_REQUESTMEMORY
  kind: knob
  meaning: MODIFY_REQUEST_EXPR_REQUESTMEMORY is how a machine rounds a job's memory request when it makes a slot for it.
  detail: By default it rounds up to a multiple of 128 MiB, so the limit can be a little above the request.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v MODIFY_REQUEST_EXPR_REQUESTMEMORY
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/startd.html#MODIFY_REQUEST_EXPR_REQUESTMEMORY

- name: RESERVED_MEMORY
  kind: knob
  meaning: RESERVED_MEMORY is how much of a machine's memory, in MiB, is kept back from its slots.
  detail: The default is 0.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v RESERVED_MEMORY
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/startd.html#RESERVED_MEMORY

- name: RESERVED_DISK
  kind: knob
  meaning: RESERVED_DISK is how much of a machine's disk, in megabytes, is kept back from its slots.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v RESERVED_DISK
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/global.html#RESERVED_DISK

- name: NUM_CPUS
  kind: knob
  meaning: NUM_CPUS is how many cores a machine shares out among its slots.
  detail: By default HTCondor counts them itself, hyperthreads included. A change needs a restart of the startd.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v NUM_CPUS
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/startd.html#NUM_CPUS

- name: MAX_SHADOW_EXCEPTIONS
  kind: knob
  meaning: MAX_SHADOW_EXCEPTIONS is how many shadow failures the schedd accepts on one claim before it gives the claim up.
  detail: The default is 2; up to 23.0 it was 5. It does not limit how often a job is tried.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v MAX_SHADOW_EXCEPTIONS
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/schedd.html#MAX_SHADOW_EXCEPTIONS

- name: MAX_JOBS_RUNNING
  kind: knob
  meaning: MAX_JOBS_RUNNING is the most jobs that one access point will run at once.
  detail: The default depends on its memory, since each running job needs a shadow.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v MAX_JOBS_RUNNING
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/schedd.html#MAX_JOBS_RUNNING

- name: MAX_JOBS_PER_OWNER
  kind: knob
  meaning: MAX_JOBS_PER_OWNER is the most jobs that one user may have in an access point's queue.
  detail: The default is 100000. To run more, use max_materialize or a DAG.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v MAX_JOBS_PER_OWNER
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/schedd.html#MAX_JOBS_PER_OWNER

- name: MAX_JOBS_PER_SUBMISSION
  kind: knob
  meaning: MAX_JOBS_PER_SUBMISSION is the most jobs that one condor_submit may queue.
  detail: The default is 20000. To run more, use max_materialize or a DAG.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v MAX_JOBS_PER_SUBMISSION
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/schedd.html#MAX_JOBS_PER_SUBMISSION

- name: MAX_TRANSFER_INPUT_MB
  kind: knob
  meaning: MAX_TRANSFER_INPUT_MB limits the total size of a job's input files, in MiB.
  detail: The default is -1, no limit. A job that goes over is held with code 32. The submit command of the same name overrides it.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v MAX_TRANSFER_INPUT_MB
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/schedd.html#MAX_TRANSFER_INPUT_MB

- name: MAX_TRANSFER_OUTPUT_MB
  kind: knob
  meaning: MAX_TRANSFER_OUTPUT_MB limits the total size of a job's output files, in MiB.
  detail: The default is -1, no limit. A job that goes over is held with code 33. The submit command of the same name overrides it.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v MAX_TRANSFER_OUTPUT_MB
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/schedd.html#MAX_TRANSFER_OUTPUT_MB

- name: MAX_CONCURRENT_UPLOADS
  kind: knob
  meaning: MAX_CONCURRENT_UPLOADS is how many jobs' input transfers an access point runs at once.
  detail: The default is 100. Other jobs wait their turn while they keep their slots.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v MAX_CONCURRENT_UPLOADS
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/schedd.html#MAX_CONCURRENT_UPLOADS

- name: MAX_CONCURRENT_DOWNLOADS
  kind: knob
  meaning: MAX_CONCURRENT_DOWNLOADS is how many jobs' output transfers an access point runs at once.
  detail: The default is 100. Other jobs wait their turn while they keep their slots.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v MAX_CONCURRENT_DOWNLOADS
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/schedd.html#MAX_CONCURRENT_DOWNLOADS

- name: CONDOR_HOST
  kind: knob
  meaning: CONDOR_HOST names the pool's central manager.
  detail: Every machine in the pool must be able to look the name up and reach it, by default on port 9618.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v CONDOR_HOST
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/global.html#CONDOR_HOST

- name: COLLECTOR_HOST
  kind: knob
  meaning: COLLECTOR_HOST is where daemons and tools find the pool's collector.
  detail: The default is CONDOR_HOST, on port 9618.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v COLLECTOR_HOST
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/global.html#COLLECTOR_HOST

- name: DAEMON_LIST
  kind: knob
  meaning: DAEMON_LIST lists the daemons that the master runs on a machine, and so sets the machine's role.
  detail: An access point needs SCHEDD, an execution point STARTD, and a central manager COLLECTOR and NEGOTIATOR.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v DAEMON_LIST
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/master.html#DAEMON_LIST

- name: UID_DOMAIN
  kind: knob
  meaning: UID_DOMAIN names a group of machines on which the same user name means the same person.
  detail: The default is the machine's own name. Where the access point's and the execution point's differ, jobs run as nobody or as a slot user.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v UID_DOMAIN
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/global.html#UID_DOMAIN

- name: TRUST_UID_DOMAIN
  kind: knob
  meaning: TRUST_UID_DOMAIN makes an execution point accept an access point's UID_DOMAIN without checking it against the host name.
  detail: The default is false.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v TRUST_UID_DOMAIN
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/global.html#TRUST_UID_DOMAIN

- name: FILESYSTEM_DOMAIN
  kind: knob
  meaning: FILESYSTEM_DOMAIN names a group of machines that share a file system.
  detail: The default is the machine's own name. A job that transfers no files matches only machines in its own domain.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v FILESYSTEM_DOMAIN
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/global.html#FILESYSTEM_DOMAIN

- name: TRUST_DOMAIN
  kind: knob
  meaning: TRUST_DOMAIN is the name under which a pool issues and accepts IDTOKENS.
  detail: A token is used only with servers whose trust domain is its issuer, so changing this makes existing tokens useless.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v TRUST_DOMAIN
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/security.html#TRUST_DOMAIN

- name: ALLOW_READ
  kind: knob
  meaning: ALLOW_READ lists who may query a daemon, as condor_q and condor_status do.
  detail: Entries have the form user@domain/host. A match in DENY_READ wins.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v ALLOW_READ
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html

- name: ALLOW_WRITE
  kind: knob
  meaning: ALLOW_WRITE lists who may submit jobs and make other changes through a daemon.
  detail: To cure a PERMISSION DENIED, add just the identity that the log names. A match in DENY_WRITE wins.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v ALLOW_WRITE
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html

- name: ALLOW_DAEMON
  kind: knob
  meaning: ALLOW_DAEMON lists the identities that may act as the pool's own daemons.
  detail: It also covers joining the pool, unless ALLOW_ADVERTISE_STARTD and its like are set. Keep it to the identities that your daemons use.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v ALLOW_DAEMON
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html

- name: ALLOW_ADMINISTRATOR
  kind: knob
  meaning: ALLOW_ADMINISTRATOR lists who may run commands such as condor_off, condor_reconfig and condor_drain on a daemon.
  detail: Keep it to your administrators.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v ALLOW_ADMINISTRATOR
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html

- name: SEC_DEFAULT_AUTHENTICATION
  kind: knob
  meaning: 'SEC_DEFAULT_AUTHENTICATION says whether connections must prove who they come from: REQUIRED, PREFERRED, OPTIONAL or NEVER.'
  detail: The recommended configuration requires it. When authentication fails, mend the method or the credential rather than lower this.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v SEC_DEFAULT_AUTHENTICATION
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/security.html#SEC_DEFAULT_AUTHENTICATION

- name: SEC_DEFAULT_AUTHENTICATION_METHODS
  kind: knob
  aliases: [authentication methods]
  meaning: SEC_DEFAULT_AUTHENTICATION_METHODS lists the ways in which a tool or daemon may prove who it is, such as FS, IDTOKENS and SSL.
  detail: Client and server need one working method in common. FS works only within one machine.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v SEC_DEFAULT_AUTHENTICATION_METHODS
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/security.html#SEC_DEFAULT_AUTHENTICATION_METHODS

- name: SEC_TOKEN_DIRECTORY
  kind: knob
  meaning: SEC_TOKEN_DIRECTORY is where a user's tools look for IDTOKENS.
  detail: By default they look in ~/.condor/tokens.d.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v SEC_TOKEN_DIRECTORY
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/security.html#SEC_TOKEN_DIRECTORY

- name: SEC_TOKEN_SYSTEM_DIRECTORY
  kind: knob
  meaning: SEC_TOKEN_SYSTEM_DIRECTORY is where daemons look for their IDTOKENS.
  detail: The default on Linux is /etc/condor/tokens.d. Only root should be able to read it.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v SEC_TOKEN_SYSTEM_DIRECTORY
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/security.html#SEC_TOKEN_SYSTEM_DIRECTORY

- name: SEC_PASSWORD_DIRECTORY
  kind: knob
  aliases: [signing key]
  meaning: SEC_PASSWORD_DIRECTORY holds the keys with which a machine signs and checks IDTOKENS.
  detail: The default on Linux is /etc/condor/passwords.d. Anyone who can read a key can make a token for any identity.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v SEC_PASSWORD_DIRECTORY
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/security.html#SEC_PASSWORD_DIRECTORY

- name: CERTIFICATE_MAPFILE
  kind: knob
  aliases: [map file]
  meaning: CERTIFICATE_MAPFILE names the file that turns authenticated names, such as certificate subjects and SciToken issuers, into HTCondor users.
  detail: A name that no line matches ends up in the domain "unmapped", and is usually denied.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v CERTIFICATE_MAPFILE
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/security.html#CERTIFICATE_MAPFILE

- name: USE_SHARED_PORT
  kind: knob
  aliases: [shared port]
  meaning: USE_SHARED_PORT makes all the daemons on a machine take their connections through one port.
  detail: The default is true, and the port is 9618.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v USE_SHARED_PORT
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/shared_port.html#USE_SHARED_PORT

- name: NETWORK_INTERFACE
  kind: knob
  meaning: NETWORK_INTERFACE chooses which of a machine's addresses HTCondor tells others to use.
  detail: Set it where a machine has several networks and advertises the wrong one.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v NETWORK_INTERFACE
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/global.html#NETWORK_INTERFACE

- name: CCB_ADDRESS
  kind: knob
  aliases: [CCB, connection broker]
  meaning: CCB_ADDRESS names the broker through which a daemon behind a firewall or NAT can be asked to connect outwards.
  detail: It is usually the collector. It does not help when both ends are behind different firewalls.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v CCB_ADDRESS
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/global.html#CCB_ADDRESS

- name: FLOCK_TO
  kind: knob
  meaning: FLOCK_TO lists the central managers of other pools where an access point may run jobs that its own pool cannot.
  detail: The other pool must allow it too.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v FLOCK_TO
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/schedd.html#FLOCK_TO

- name: NEGOTIATOR_INTERVAL
  kind: knob
  meaning: NEGOTIATOR_INTERVAL is how often the negotiator starts a round of matchmaking.
  detail: The default is 60 seconds, so it is normal for a new job to be idle for a minute or so.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v NEGOTIATOR_INTERVAL
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/negotiator.html#NEGOTIATOR_INTERVAL

- name: PRIORITY_HALFLIFE
  kind: knob
  meaning: PRIORITY_HALFLIFE is how quickly past usage stops counting against a user's priority.
  detail: The default is 86400 seconds, one day.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v PRIORITY_HALFLIFE
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/negotiator.html#PRIORITY_HALFLIFE

- name: DAGMAN_MAX_JOBS_IDLE
  kind: knob
  meaning: DAGMAN_MAX_JOBS_IDLE is how many of a DAG's jobs may be idle before DAGMan stops submitting more.
  detail: The default is 1000. condor_submit_dag -maxidle overrides it.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v DAGMAN_MAX_JOBS_IDLE
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/dagman.html#DAGMAN_MAX_JOBS_IDLE

- name: DAGMAN_MAX_JOBS_SUBMITTED
  kind: knob
  meaning: DAGMAN_MAX_JOBS_SUBMITTED is how many of a DAG's nodes may be in the queue at once.
  detail: The default is 0, no limit. condor_submit_dag -maxjobs overrides it.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v DAGMAN_MAX_JOBS_SUBMITTED
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/dagman.html#DAGMAN_MAX_JOBS_SUBMITTED

- name: DAGMAN_MAX_SUBMIT_ATTEMPTS
  kind: knob
  meaning: DAGMAN_MAX_SUBMIT_ATTEMPTS is how many times DAGMan tries to submit a node's job before the node fails with -1001.
  detail: The default is 6. It does not rerun jobs that fail; RETRY does that.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v DAGMAN_MAX_SUBMIT_ATTEMPTS
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/dagman.html#DAGMAN_MAX_SUBMIT_ATTEMPTS

- name: USE_VISIBLE_DESKTOP
  kind: knob
  meaning: USE_VISIBLE_DESKTOP lets jobs on Windows open windows on the visible desktop instead of a private one.
  detail: The default is false. It is meant for finding faults, such as a dialog that a job is waiting on.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v USE_VISIBLE_DESKTOP
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/starter.html#USE_VISIBLE_DESKTOP

- name: USER_JOB_WRAPPER
  kind: knob
  meaning: USER_JOB_WRAPPER names a script that an execution point runs in place of every job, with the job as its arguments.
  detail: It must end by running the job with exec. If it is missing or broken, every job on that machine fails.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v USER_JOB_WRAPPER
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/starter.html#USER_JOB_WRAPPER

- name: EXECUTE
  kind: knob
  aliases: [execute directory]
  meaning: EXECUTE is the directory in which an execution point makes each job's scratch directory.
  detail: Its free space is the disk that the slots offer.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v EXECUTE
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/global.html#EXECUTE

- name: SPOOL
  kind: knob
  aliases: [spool directory]
  meaning: SPOOL is the directory where an access point keeps its job queue and spooled files.
  detail: 'If it fills up, the schedd stops. Never delete job_queue.log from it: that loses every job.'
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v SPOOL
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/global.html#SPOOL

- name: LOCAL_CONFIG_DIR
  kind: knob
  meaning: LOCAL_CONFIG_DIR names the directories whose files are read as configuration, in alphabetical order.
  detail: The last setting read wins. condor_config_val -v shows which file a value came from.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v LOCAL_CONFIG_DIR
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/global.html#LOCAL_CONFIG_DIR

- name: NOT_RESPONDING_TIMEOUT
  kind: knob
  meaning: NOT_RESPONDING_TIMEOUT is how long a daemon may stay silent before its parent kills it as hung.
  detail: The default is 3600 seconds.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v NOT_RESPONDING_TIMEOUT
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/global.html#NOT_RESPONDING_TIMEOUT

- name: ALL_DEBUG
  kind: knob
  meaning: ALL_DEBUG sets how much every daemon writes to its log.
  detail: D_FULLDEBUG adds general detail, and D_SECURITY shows authentication. For one daemon, set its own knob, such as SCHEDD_DEBUG.
  steps:
  - do: 'To see its value on a machine, and where it is set:'
    run: condor_config_val -v ALL_DEBUG
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/global.html#ALL_DEBUG
