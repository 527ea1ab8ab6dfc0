# Daemons, tools and ideas.
terms:
- name: access point
  kind: concept
  aliases: [submit node, submit machine, submit host]
  meaning: An access point is the machine where you submit jobs and where their queue is kept.
  detail: It runs the schedd, and one shadow for each running job.
  link: https://htcondor.readthedocs.io/en/latest/codes-other-values/glossary.html

- name: execution point
  kind: concept
  aliases: [execute node, execute machine, worker node]
  meaning: An execution point is a machine that runs jobs.
  detail: It runs the startd, and one starter for each running job.
  link: https://htcondor.readthedocs.io/en/latest/codes-other-values/glossary.html

- name: central manager
  kind: concept
  meaning: A central manager is the machine that keeps track of a pool and matches jobs with slots.
  detail: It runs the collector and the negotiator. Running jobs carry on while it is down.
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/introduction-admin-manual.html

- name: condor_schedd
  kind: concept
  aliases: [schedd]
  meaning: condor_schedd is the daemon that keeps the job queue on an access point.
  detail: It claims slots and starts a shadow for each job. Its log is the SchedLog.
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/introduction-admin-manual.html

- name: condor_shadow
  kind: concept
  aliases: [shadow]
  meaning: condor_shadow is the process on the access point that looks after one running job.
  detail: It sends the job's files and records its end. Its exit status, such as 100 or 115, is not the job's exit code. Its log is the ShadowLog.
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/introduction-admin-manual.html

- name: condor_startd
  kind: concept
  aliases: [startd]
  meaning: condor_startd is the daemon that offers a machine's slots and enforces its policy.
  detail: Its log, the StartLog, says why a job was refused or evicted.
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/introduction-admin-manual.html

- name: condor_starter
  kind: concept
  meaning: condor_starter is the process on the execution point that sets up, runs and watches one job.
  detail: Each slot has its own log, such as StarterLog.slot1_1.
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/introduction-admin-manual.html

- name: condor_collector
  kind: concept
  meaning: condor_collector is the daemon that holds the latest ClassAd of every slot and daemon in a pool.
  detail: condor_status reads from it. It listens on port 9618 by default.
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/introduction-admin-manual.html

- name: condor_negotiator
  kind: concept
  aliases: [negotiator]
  meaning: condor_negotiator is the daemon that matches idle jobs with slots and shares the pool between users.
  detail: Its log is the NegotiatorLog.
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/introduction-admin-manual.html

- name: condor_master
  kind: concept
  meaning: condor_master is the daemon that starts a machine's other daemons and restarts them when they fail.
  detail: Its log, the MasterLog, records each exit.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/condor_master.html

- name: ClassAd
  kind: concept
  aliases: [class ad, classads]
  meaning: A ClassAd is a list of named values and expressions that describes a job, a slot or a daemon.
  detail: An attribute that is missing is UNDEFINED, and so is a comparison with it by ==. Use =?= and =!= to get true or false.
  link: https://htcondor.readthedocs.io/en/latest/classads/classad-mechanism.html

- name: partitionable slot
  kind: concept
  aliases: [pslot, p-slot]
  meaning: A partitionable slot holds a machine's unused cores, memory and disk, from which a dynamic slot is cut for each job.
  detail: It shows as Unclaimed even when the machine is full.
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/ep-policy-configuration.html

- name: dynamic slot
  kind: concept
  aliases: [dslot]
  meaning: A dynamic slot is the part of a machine that was cut out to fit one job's request.
  detail: It has a name such as slot1_3, and goes back to the partitionable slot when its claim ends.
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/ep-policy-configuration.html

- name: claim
  kind: concept
  meaning: A claim is an access point's right to use one slot, for one job after another.
  detail: The end of a claim is routine and does not mean that a job was evicted.
  link: https://htcondor.readthedocs.io/en/latest/codes-other-values/glossary.html

- name: preemption
  kind: concept
  aliases: [pre-emption]
  meaning: Preemption is the eviction of a running job by the machine's PREEMPT policy, by its RANK, or for a user with better priority.
  detail: All three are off by default. A preempted job gives shadow status 107 and runs again; status 102 is a removal or a hold instead.
  steps:
  - do: 'To see the settings, on the execution point and on the central manager:'
    run: condor_config_val -v PREEMPT RANK PREEMPTION_REQUIREMENTS NEGOTIATOR_CONSIDER_PREEMPTION
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/ep-policy-configuration.html

- name: user priority
  kind: concept
  aliases: [fair share, fairshare, condor_userprio]
  meaning: 'User priority decides how a pool is shared between users: a lower number gets more slots.'
  detail: It rises as you use the pool, and falls back with a half-life of one day by default.
  steps:
  - do: 'To see everyone''s:'
    run: condor_userprio
  link: https://htcondor.readthedocs.io/en/latest/man-pages/condor_userprio.html

- name: scratch directory
  kind: concept
  aliases: [job sandbox, _CONDOR_SCRATCH_DIR]
  meaning: A scratch directory is the temporary directory on the execution point where a job runs.
  detail: It is deleted when the job leaves the machine, with everything that was not transferred back.
  link: https://htcondor.readthedocs.io/en/latest/users-manual/file-transfer.html

- name: job event log
  kind: concept
  aliases: [user log, userlog]
  meaning: A job event log is the file, named by log in the submit file, where HTCondor records what happens to a job.
  detail: It is the first place to look when a job goes wrong. It does not hold the program's own output.
  steps:
  - do: 'To find it:'
    run: condor_q {job} -af UserLog
  link: https://htcondor.readthedocs.io/en/latest/users-manual/managing-a-job.html

- name: file transfer plugin
  kind: concept
  aliases: [transfer plugin]
  meaning: A file transfer plugin is a program on the execution point that fetches or uploads a job's files by URL.
  detail: When one fails, the hold's subcode is often its exit code times 256.
  link: https://htcondor.readthedocs.io/en/latest/users-manual/file-transfer.html

- name: IDTOKENS
  kind: concept
  aliases: [idtoken]
  meaning: IDTOKENS is the authentication method in which a user or daemon shows a token that the pool has signed.
  detail: The server needs the key that signed the token, and its TRUST_DOMAIN must be the token's issuer. Treat a token as a password.
  steps:
  - do: 'To see the tokens that you have:'
    run: condor_token_list
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html

- name: SciTokens
  kind: concept
  aliases: [scitoken]
  meaning: SciTokens is the authentication method in which a client shows a short-lived token from an outside issuer.
  detail: The server's map file must turn the issuer and subject into a user.
  link: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html

- name: glidein
  kind: concept
  aliases: [pilot job, glideins]
  meaning: A glidein is a job on another system that runs an HTCondor execution point for a while.
  detail: When its time is up, the jobs on it are evicted or disconnected and run again elsewhere.
  link: https://htcondor.readthedocs.io/en/latest/codes-other-values/glossary.html

- name: flocking
  kind: concept
  meaning: Flocking lets an access point run jobs in other pools when its own has no room.
  detail: FLOCK_TO lists those pools, and each must allow it.
  link: https://htcondor.readthedocs.io/en/latest/grid-computing/connecting-pools-with-flocking.html

- name: DAGMan
  kind: concept
  aliases: [condor_dagman, condor_submit_dag]
  meaning: DAGMan runs a set of jobs in the order that a DAG file lays down.
  detail: It is itself a job on the access point. Its .dagman.out file says which nodes failed and why.
  link: https://htcondor.readthedocs.io/en/latest/automated-workflows/dagman-introduction.html

- name: rescue DAG
  kind: concept
  aliases: [rescue file]
  meaning: A rescue DAG is the file in which DAGMan notes which nodes were done when a DAG failed.
  detail: Submit the original DAG file again, and only the rest is run. With -force, it starts from the beginning.
  link: https://htcondor.readthedocs.io/en/latest/automated-workflows/dagman-completion.html

- name: DAG RETRY
  kind: concept
  aliases: [node retry, retry a node]
  meaning: DAG RETRY is the line in a DAG file, such as RETRY A 3, that runs a failed node again.
  detail: It repeats the node's PRE and POST scripts too. A held job has not failed, so it is not retried.
  link: https://htcondor.readthedocs.io/en/latest/automated-workflows/dagman-reference.html

- name: PRE script
  kind: concept
  meaning: A PRE script runs on the access point before a DAG node's job is submitted.
  detail: If it fails, the job is not run and the node fails.
  link: https://htcondor.readthedocs.io/en/latest/automated-workflows/dagman-reference.html

- name: POST script
  kind: concept
  meaning: A POST script runs on the access point after a DAG node's job ends.
  detail: Its exit code, not the job's, then decides whether the node succeeded.
  link: https://htcondor.readthedocs.io/en/latest/automated-workflows/dagman-reference.html

- name: ABORT-DAG-ON
  kind: concept
  meaning: ABORT-DAG-ON is the line in a DAG file that stops the whole DAG when a node exits with a given value.
  detail: It takes precedence over RETRY.
  link: https://htcondor.readthedocs.io/en/latest/automated-workflows/dagman-reference.html

- name: condor_q
  kind: concept
  meaning: condor_q lists the jobs that are in the queue.
  detail: Add -hold for why jobs are held, or -better-analyze for why one is idle. Finished jobs are in condor_history.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/condor_q.html

- name: condor_history
  kind: concept
  meaning: condor_history lists the jobs that have left the queue.
  detail: Add -limit 1 when you want one job, or it searches the whole history.
  steps:
  - do: 'To see the job''s own result:'
    run: condor_history {job} -limit 1 -af ExitCode ExitSignal
  link: https://htcondor.readthedocs.io/en/latest/man-pages/condor_history.html

- name: condor_status
  kind: concept
  meaning: condor_status lists the slots in a pool and what they are doing.
  detail: Add -compact for one line for each machine.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/condor_status.html

- name: condor_submit
  kind: concept
  meaning: condor_submit puts the jobs that a submit file describes into the queue.
  detail: With -interactive it gives you a shell in a slot, set up as the job would be.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/condor_submit.html

- name: condor_rm
  kind: concept
  meaning: condor_rm removes jobs from the queue, and stops them if they are running.
  detail: A running job's shadow then exits with 102.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/condor_rm.html

- name: condor_hold
  kind: concept
  meaning: condor_hold stops jobs and keeps them in the queue until they are released.
  detail: A running job loses its work unless it saves checkpoints. The hold code is 1.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/condor_hold.html

- name: condor_release
  kind: concept
  meaning: condor_release lets held jobs run again.
  detail: Deal with the cause first, or they will be held again.
  steps:
  - do: 'To read the whole hold reason:'
    run: condor_q {job} -af HoldReason HoldReasonCode HoldReasonSubCode
  link: https://htcondor.readthedocs.io/en/latest/man-pages/condor_release.html

- name: condor_qedit
  kind: concept
  meaning: condor_qedit changes an attribute of a job that is in the queue.
  detail: Use the attribute's name and unit, such as RequestMemory in MiB, not the submit command's.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/condor_qedit.html

- name: condor_ssh_to_job
  kind: concept
  meaning: condor_ssh_to_job opens a shell beside a running job, in its scratch directory.
  detail: Some sites turn it off.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/condor_ssh_to_job.html

- name: condor_tail
  kind: concept
  meaning: condor_tail shows the end of a running job's standard output.
  detail: Add -stderr for its errors.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/condor_tail.html

- name: condor_config_val
  kind: concept
  meaning: condor_config_val shows the value of a configuration setting.
  detail: Add -v to see which file set it. It reads the files on this machine, which a running daemon may not have read yet.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/condor_config_val.html

- name: condor_reconfig
  kind: concept
  meaning: condor_reconfig makes running daemons read their configuration again.
  detail: Some changes, such as the layout of slots, need condor_restart instead.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/condor_reconfig.html

- name: condor_drain
  kind: concept
  meaning: 'condor_drain empties a machine: it takes no new jobs, and evicts running ones when their retirement time is over.'
  detail: With the default MAXJOBRETIREMENTTIME of 0, even a graceful drain evicts at once.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/condor_drain.html

- name: condor_vacate_job
  kind: concept
  meaning: condor_vacate_job takes a running job off its machine and returns it to idle.
  detail: The job's shadow exits with 107.
  link: https://htcondor.readthedocs.io/en/latest/man-pages/condor_vacate_job.html

- name: condor_ping
  kind: concept
  meaning: condor_ping tests whether you can authenticate to a daemon, and what it allows you.
  steps:
  - do: 'To test the right to submit:'
    run: condor_ping -verbose WRITE
  link: https://htcondor.readthedocs.io/en/latest/man-pages/condor_ping.html
