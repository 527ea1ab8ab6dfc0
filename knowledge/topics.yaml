# What people ask about, or suspect, in words.
#   summary     the answer to a question that comes with no log; the first topic that fits is used
#   facts       what the asker is speaking of; with several jobs or runs, those that have it go first
#   categories  the causes that would prove a suspicion right; for any other, `not_shown` is said,
#               or `ruled_out` when the answer is likely or certain
# An id that begins with how- is a question about how to do something, not about a fault.
topics:
- id: how-no-preemption
  match:
  - '{disable|turn off|switch off|prevent|avoid|stop} {all |job |}{preempt|pre-empt|evict}'
  - '{prevent|stop|keep} {...} from {being |getting |}{preempt|pre-empt|evict}'
  - never {be |get |}{preempted|evicted}
  summary: 'Three settings stop HTCondor from preempting jobs: PREEMPT and RANK on each execution point, and NEGOTIATOR_CONSIDER_PREEMPTION on the central manager.'
  explanation: None of them stops condor_rm, condor_hold, draining, a shutdown, or memory and time limits. MAXJOBRETIREMENTTIME gives jobs time to finish before a drain or graceful shutdown.
  steps:
  - do: 'Set these, then run condor_reconfig:'
    write: |
      PREEMPT = False
      RANK = 0
      NEGOTIATOR_CONSIDER_PREEMPTION = False
    admin: true
  links: https://htcondor.readthedocs.io/en/latest/admin-manual/ep-policy-configuration.html
  example: how do I disable preemption?
- id: how-status-letters
  match:
  - '{ST column|status letter|state letter|status X|state X|X state|X status|ST = X}'
  summary: In condor_q, I is idle, R running, H held, C completed, S suspended and X removed; < and > mean that input or output is being transferred.
  explanation: A removed job shows X until HTCondor has cleaned up after it. If it stays, a shadow or a remote grid site is not answering.
  steps:
  - do: 'To drop a job that is stuck in X:'
    run: condor_rm -forcex {job}
  links: https://htcondor.readthedocs.io/en/latest/codes-other-values/job-status-codes.html
  example: what does X in the ST column mean?
- id: how-release
  match: how {do I|to|can I|do you} {release|unhold|resume}
  summary: condor_release puts a held job back in the queue. Mend what held it first, or it will be held again.
  steps:
  - do: 'See why it is held, then release it:'
    run: condor_q {job} -hold; condor_release {job}
  links: https://htcondor.readthedocs.io/en/latest/users-manual/managing-a-job.html
  example: how do I release my job
- id: how-remove
  match:
  - how {do I|to|can I|do you} {remove|cancel|kill|delete} {a |my |all |the |this |that |these |them|it|job}
  - how {do I|to|can I|do you} stop {a |my |all |all my |the |this |}{running |}{job|jobs}{?|.|}$
  summary: condor_rm removes a job from the queue, and stops it if it is running.
  steps:
  - do: 'On the access point:'
    run: condor_rm {job}
  links: https://htcondor.readthedocs.io/en/latest/users-manual/managing-a-job.html
  example: how can I cancel a job
- id: how-retry
  match:
  - '{how|automatic}{...} {retry|rerun|resubmit}'
  - '{retry|rerun|resubmit}{...} automatic'
  summary: max_retries in the submit file runs a job again when it exits non-zero. For holds, use periodic_release.
  steps:
  - do: 'In the submit file:'
    write: max_retries = 3
  links: https://htcondor.readthedocs.io/en/latest/users-manual/automatic-job-management.html
  example: how do I retry failed jobs?
- id: how-memory
  match: how {much|do I|to|can I}{...} {memory|RAM}
  summary: Set request_memory a little above what the job really uses. A bare number is in MB.
  steps:
  - do: 'To see what a finished job used and asked for, in MB:'
    run: condor_history {job} -limit 1 -af MemoryUsage RequestMemory
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#request_memory
  example: how much memory should my job request?
- id: how-gpu
  match: how {do I|to|can I}{...} GPU
  summary: A job gets a GPU by asking for one with request_gpus, and may narrow the choice with require_gpus.
  steps:
  - do: 'In the submit file:'
    write: request_gpus = 1
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#request_gpus
  example: how do I get a GPU for my job
- id: how-find-logs
  match: where {is|are|do I find|can I find}{...}log
  summary: A job's own event log is the file that "log" names in its submit file. The daemons' logs are in the LOG directory of each machine.
  explanation: SchedLog and ShadowLog are on the access point; StartLog and StarterLog on the execution point.
  steps:
  - do: 'To print that directory:'
    run: condor_config_val LOG
  links: https://htcondor.readthedocs.io/en/latest/admin-manual/logging.html
  example: where is the ShadowLog?
- id: held
  match:
  - '{held|on hold|into hold|to hold|hold state|in hold|holds}'
  facts: [held]
  summary: Every held job carries its reason, and I need that to say more.
  explanation: The usual reasons are too little request_memory, an input file that is missing, and an output file that the job did not write.
  steps:
  - do: 'Send me what this prints:'
    run: condor_q [[{job} ]]-hold
  links: https://htcondor.readthedocs.io/en/latest/codes-other-values/hold-reason-codes.html
  example: my jobs keep getting held
- id: preemption
  match:
  - '{evict|preempt|pre-empt|kicked off|vacated}'
  facts: [evicted-by-machine, suspended]
  categories: [eviction]
  ruled_out: It was not preemption.
  summary: '"Evicted" only says that a run ended early. The machine''s StartLog says why, and I need that or the job''s event log to say more.'
  explanation: It can be the machine's PREEMPT or RANK, a user with better priority, draining or a shutdown. A hold, a removal and a lost connection are logged as evictions too.
  steps:
  - do: "Send me the job's event log, or what this prints:"
    run: condor_q {job} -af:l NumJobStarts LastRemoteHost VacateReason LastHoldReason
  links: https://htcondor.readthedocs.io/en/latest/admin-manual/ep-policy-configuration.html
  example: jobs keep getting evicted
- id: restarts
  match:
  - '{restart|start over|starts over|started over|from scratch|ran twice|run twice|runs twice|back to idle|starts again|started again|start again}'
  facts: [evicted, disconnected, shadow-exception, requeued]
  summary: A job starts again when a run is cut short, by eviction, a lost connection or a shadow error, or when its own retry policy asks. Its event log says which.
  steps:
  - do: "Send me the job's event log, from one 001 event to the next. To find the file:"
    run: condor_q {job} -af UserLog NumJobStarts
  links: https://htcondor.readthedocs.io/en/latest/users-manual/managing-a-job.html
  example: my job keeps restarting
- id: idle
  match:
  - '{idle|pending|stuck in the queue}'
  - "{...}{never|not|n't|wont} {start|run|match}"
  facts: [idle, not-matched]
  summary: A job stays idle when no slot fits its requirements, when those that fit refuse it, or when they are busy. An analysis says which.
  steps:
  - do: 'Send me what this prints:'
    run: condor_q {job} -better-analyze
  links: https://htcondor.readthedocs.io/en/latest/users-manual/troubleshooting.html
  example: why is my job still idle?
- id: vanished
  match:
  - '{disappear|vanish|gone from|where did it go|where did they go|condor_q is empty|no longer in the queue|was removed|were removed|got removed|get removed|getting removed|aborted}'
  facts: [removed]
  summary: A job leaves the queue when it ends or is removed, and the history says which.
  steps:
  - do: 'Send me what this prints:'
    run: condor_history {job} -limit 1 -af:l JobStatus ExitCode ExitSignal RemoveReason
  links: https://htcondor.readthedocs.io/en/latest/users-manual/managing-a-job.html
  example: my job disappeared from condor_q
- id: no-output
  match:
  - '{no output|empty output|missing output}'
  - output{...} {empty|missing|not come back|n't come back|not transferred|never}
  summary: Output comes back only when the job ends, and by default only new files in the top of its scratch directory do. The job's event log shows how it ended.
  explanation: Files in subdirectories must be named in transfer_output_files.
  steps:
  - do: "Send me the submit file, the job's error file and what this prints:"
    run: condor_history {job} -limit 1 -af:l ExitCode ExitSignal TransferOutput
  links: https://htcondor.readthedocs.io/en/latest/users-manual/file-transfer.html
  example: my job finished but the output file is empty
- id: memory
  match:
  - '{memory|OOM|out of RAM|more RAM|enough RAM}'
  categories: [memory, job-crash, no-match, submit-error, job-error]
  not_shown: Nothing in this paste points to the job running out of memory.
  summary: A job that outgrows request_memory is held or killed. Its usage and its request would show whether that happened.
  steps:
  - do: 'Send me what these print:'
    run: condor_q -hold; condor_history {job} -limit 1 -af:l MemoryUsage RequestMemory ExitSignal
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#request_memory
  example: does my job run out of memory?
- id: disk
  match:
  - '{disk full|disk is full|disk space|out of disk|out of space|quota}'
  categories: [disk, no-match, daemon-failure]
  not_shown: Nothing in this paste points to a full disk.
  summary: A job can run out of its scratch space, which request_disk sets, or out of quota on the access point. Its hold reason says which.
  steps:
  - do: 'Send me what this prints:'
    run: condor_q [[{job} ]]-hold
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#request_disk
  example: jobs run out of disk space
- id: authentication
  match:
  - '{authenticat|authoriz|authoris|permission denied|idtoken}'
  summary: HTCondor first works out who the client is, then checks that identity against an ALLOW list. The exact error says which step failed.
  steps:
  - do: 'Send me the error, and what this prints on the machine that is refused:'
    run: condor_ping -verbose -type schedd WRITE
  links: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html
  example: condor authentication fails
- id: missing-machine
  match:
  - "{condor_status|node|machine|worker|slot}{...}{not show|n't show|not appear|n't appear|not join|n't join|is empty|shows nothing|missing from|not listed|no output}"
  summary: A machine is missing from condor_status when its startd is not running, cannot reach the collector, or is not allowed to advertise. Its StartLog says which.
  steps:
  - do: 'Send me what this prints on that machine:'
    run: tail -n 30 "$(condor_config_val LOG)/StartLog"
    admin: true
  links: https://htcondor.readthedocs.io/en/latest/admin-manual/networking.html
  example: the new node doesn't show up in condor_status
- id: dag
  match:
  - DAG{...} {fail|stuck|stop|abort|hang}
  summary: DAGMan writes why a DAG stopped at the end of its .dagman.out file.
  steps:
  - do: 'Send me what this prints:'
    run: tail -n 60 <DAG file>.dagman.out
  links: https://htcondor.readthedocs.io/en/latest/automated-workflows/dagman-completion.html
  example: my DAG failed
- id: failure
  match:
  - job{...} {fail|crash|die|killed|broke|not work|n't work}
  summary: I need to see how the job ended to say why.
  steps:
  - do: "Send me the end of the job's error file, and what this prints:"
    run: condor_history {job} -limit 1 -af:l ExitCode ExitSignal RemoveReason LastHoldReason
  links: https://htcondor.readthedocs.io/en/latest/users-manual/troubleshooting.html
  example: all my jobs fail
- id: network
  match:
  - '{network|firewall|DNS}'
  facts: [transfer-plugin, lost-connection]
  categories: [network, disconnect, grid, container]
  not_shown: Nothing in this paste points to the network.
  example: is it the network?
- id: file-server
  match:
  - '{file server|fileserver|NFS|shared file system|shared filesystem}'
  categories: [file-access, disk, input-transfer, output-transfer, executable, daemon-failure, job-environment]
  not_shown: Nothing in this paste points to the file server.
  example: could it be NFS?
- id: broken-machine
  match:
  - '{bad|broken|faulty|flaky} {node|machine|worker|host}'
  - '{node|machine|worker} is {bad|broken|faulty|flaky}'
  categories: [job-environment, job-crash, job-error, disconnect, claim, daemon-failure, container, disk, config, network, executable, eviction, file-access]
  not_shown: Nothing in this paste points to a broken machine.
  example: maybe a bad node?
- id: time-limit
  match:
  - '{time limit|walltime|wall time|ran too long|runtime limit}'
  facts: [time-words]
  categories: [time-limit, job-policy, eviction, job-crash]
  not_shown: Nothing in this paste points to a time limit.
  example: did it hit a time limit?
