# Attributes of job and machine ClassAds.
terms:
- name: JobStatus
  kind: attribute
  meaning: 'JobStatus is a job''s state: 1 idle, 2 running, 3 removed, 4 completed, 5 held, 6 transferring output or 7 suspended.'
  detail: Completed does not mean that it succeeded.
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#JobStatus

- name: ExitCode
  kind: attribute
  meaning: ExitCode is the number that a job's program returned.
  detail: It is undefined if a signal killed the program. It is not the shadow's status, such as 100 or 115.
  steps:
  - do: 'To see the job''s own result:'
    run: condor_history {job} -limit 1 -af ExitCode ExitSignal
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#ExitCode

- name: ExitBySignal
  kind: attribute
  meaning: ExitBySignal is true if a signal killed the job's program.
  detail: ExitSignal then has the signal's number.
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#ExitBySignal

- name: ExitSignal
  kind: attribute
  meaning: ExitSignal is the number of the signal that killed the job's program.
  detail: It is set only when ExitBySignal is true.
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#ExitSignal

- name: HoldReason
  kind: attribute
  meaning: HoldReason says in words why a job is held.
  detail: After a release it becomes LastHoldReason.
  steps:
  - do: 'To read the whole hold reason:'
    run: condor_q {job} -af HoldReason HoldReasonCode HoldReasonSubCode
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#HoldReason

- name: HoldReasonCode
  kind: attribute
  meaning: HoldReasonCode is the number for the kind of trouble that a job is held for.
  detail: Common ones are 1 condor_hold, 3 the job's policy, 12 output transfer, 13 input transfer, 26 the site's policy and 34 memory or disk.
  steps:
  - do: 'To read the whole hold reason:'
    run: condor_q {job} -af HoldReason HoldReasonCode HoldReasonSubCode
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#HoldReasonCode

- name: HoldReasonSubCode
  kind: attribute
  meaning: HoldReasonSubCode adds detail to a job's HoldReasonCode.
  detail: For file and transfer holds it is usually an errno. For policy holds it is whatever the user or site chose.
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#HoldReasonSubCode

- name: RemoveReason
  kind: attribute
  meaning: RemoveReason says who or what removed a job.
  steps:
  - do: 'To see who or what removed it:'
    run: condor_history {job} -limit 1 -af RemoveReason LastHoldReason
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html

- name: VacateReason
  kind: attribute
  meaning: VacateReason says why a job last left a machine before it was done.
  detail: Older versions do not record it.
  steps:
  - do: 'Recent versions record why the run ended:'
    run: condor_q {job} -af VacateReason VacateReasonCode
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#VacateReason

- name: NumJobStarts
  kind: attribute
  meaning: NumJobStarts is how many times a job's program has been started.
  detail: More than 1 means that it was evicted, retried or released and ran again.
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#NumJobStarts

- name: NumShadowStarts
  kind: attribute
  meaning: NumShadowStarts is how many times HTCondor has tried to run a job.
  detail: If it is far above NumJobStarts, the tries fail before the program starts, as in input transfer.
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#NumShadowStarts

- name: NumHolds
  kind: attribute
  meaning: NumHolds is how many times a job has been held.
  detail: Use it to limit periodic_release.
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#NumHolds

- name: RequestMemory
  kind: attribute
  meaning: RequestMemory is the memory that a job asked for, in MiB.
  detail: request_memory sets it. For an idle or held job, condor_qedit can change it.
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#RequestMemory

- name: RequestDisk
  kind: attribute
  meaning: RequestDisk is the scratch space that a job asked for, in KiB.
  detail: request_disk sets it. For an idle or held job, condor_qedit can change it.
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#RequestDisk

- name: MemoryUsage
  kind: attribute
  meaning: MemoryUsage is the most memory that a job has been seen to use, in MiB.
  detail: It is sampled, so a sudden peak can be missed.
  steps:
  - do: 'Compare the memory that it used with what it asked for, both in MiB:'
    run: condor_history {job} -limit 1 -af MemoryUsage RequestMemory
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#MemoryUsage

- name: ResidentSetSize
  kind: attribute
  meaning: ResidentSetSize is the most physical memory that a job has been seen to use, in KiB.
  detail: MemoryUsage normally gives the same figure in MiB.
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#ResidentSetSize

- name: ImageSize
  kind: attribute
  meaning: ImageSize is a job's virtual memory size, in KiB.
  detail: It can be far above what the job really uses. Base request_memory on MemoryUsage instead.
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#ImageSize

- name: DiskUsage
  kind: attribute
  meaning: DiskUsage is how much space a job has used in its scratch directory, in KiB.
  detail: Before the job runs, it is the size of the executable and input files.
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#DiskUsage

- name: RemoteWallClockTime
  kind: attribute
  meaning: RemoteWallClockTime is how many seconds a job has spent on machines, over all its finished runs.
  detail: It leaves out the run that is under way.
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#RemoteWallClockTime

- name: EnteredCurrentStatus
  kind: attribute
  meaning: EnteredCurrentStatus is when a job's status last changed, in seconds since 1970.
  detail: time() - EnteredCurrentStatus is how long it has been idle, running or held.
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#EnteredCurrentStatus

- name: LastRemoteHost
  kind: attribute
  meaning: LastRemoteHost is the slot and machine where a job last ran.
  detail: While the job runs, see RemoteHost.
  steps:
  - do: 'To see which machine ran it:'
    run: condor_history {job} -limit 1 -af LastRemoteHost
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html

- name: JobPrio
  kind: attribute
  aliases: [job priority]
  meaning: 'JobPrio orders your own jobs: those with a higher number start first.'
  detail: It gives you nothing over other users. Set it with priority in the submit file, or with condor_prio.
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#JobPrio

- name: Iwd
  kind: attribute
  meaning: Iwd is a job's initial working directory on the access point.
  detail: Relative paths of input and output files start there.
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html#Iwd

- name: TotalMemory
  kind: attribute
  meaning: TotalMemory is the memory of a whole machine, in MiB.
  detail: A slot's own share is Memory.
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/machine-classad-attributes.html#TotalMemory

- name: OpSysAndVer
  kind: attribute
  meaning: OpSysAndVer is a machine's operating system and major version, such as AlmaLinux9.
  steps:
  - do: 'To count the slots of each kind:'
    run: condor_status -af OpSysAndVer | sort | uniq -c
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/machine-classad-attributes.html#OpSysAndVer

- name: Microarch
  kind: attribute
  meaning: Microarch is the level of a machine's x86-64 processor, such as x86_64-v3.
  detail: Require a level if your program dies of an illegal instruction on older machines.
  link: https://htcondor.readthedocs.io/en/latest/classad-attributes/machine-classad-attributes.html#Microarch
