guides:
- id: remove-job
  title: Cancel a job
  audience: user
  asked:
  - how can I cancel a job
  - kill a running job
  - scancel equivalent
  - delete a job from the queue
  - I submitted by mistake, stop it
  - qdel
  - abort one task of my batch
  - get rid of a whole cluster
  - terminate my job
  - I noticed a mistake right after sending it, how do I take it back
  - how do I stop a job
  - how do I stop a job I no longer want
  - remove one job by its id
  - cancel a whole submission
  - oops, wrong job, how do I take it back
  - how do I get a job out of the queue
  - I want to abort that run
  - what is the command to kill a job
  - how do I kill a job
  - will I get the output if I remove a running job
  - how do I cancel
  - I spotted a bug in my code and job 123 is pointless now
  - please how to delete job I sent
  - how to withdraw a submission
  - I pressed ctrl-c but the job is still in the queue
  - I sent off a batch with a wrong parameter, must I delete its jobs one by one
  - delete a whole submission in one go while my other runs stay
  - scrap those simulations, the input was wrong
  - get rid of submission 4711 but none of my others
  - I launched it twice, how do I drop the duplicate
  - how I can stop my job
  - I want cancel one job only
  - those runs are useless now, how do I call them off
  - kill job 5521
  - how to cancel
  - abort that run
  - stop a job I submitted by accident
  - delete cluster 8812
  - oops sent 12000 jobs instead of 120 how do I stop them
  - wrong script!! cancel everything I just submitted
  answer: condor_rm removes a job from the queue, and stops it if it is running. A cluster number alone removes all of that cluster's jobs.
  explanation: A user name removes all of yours, and -constraint only some. condor_hold stops a job but keeps it.
  steps:
  - do: 'On the access point:'
    run: condor_rm {job}
  trap: A running job's output is not brought back.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_rm.html

- id: remove-all-my-jobs
  title: Cancel all of your jobs
  audience: user
  asked:
  - kill everything I submitted
  - clear my queue
  - scancel -u equivalent
  - remove all jobs of a user
  - delete every one of my jobs at once
  - start over with an empty queue
  - wipe my jobs
  - stop all my runs
  - I accidentally queued thousands and want every one of them gone
  - how do I remove all of my jobs with one command
  - I submitted thousands by mistake, cancel them all
  - get rid of everything I have queued
  - cancel the lot
  - I messed up, make everything under my name go away
  - is there one command that cancels all that I own, running or not
  - clean slate, no jobs of mine left
  - panic, my script submitted 50000 jobs, stop everything
  - remove all my jobs regardless of state
  - I have made a complete mess and just want to get rid of all I have in there.
  - submitted 5000 by mistake kill them all
  - nuke all my jobs
  - wipe my queue
  - cancel everything
  - oops wrong file, get rid of the lot
  - clear out all of bob's jobs
  - remove every job belonging to one user
  - student left, delete all of jsmith's jobs
  - sent thousands by accident, cancel them all
  answer: Give condor_rm a user name.
  explanation: -constraint 'JobStatus == 5' takes only the held ones.
  steps:
  - do: 'Run:'
    run: condor_rm [[{user}||$USER]]
  trap: For an admin, condor_rm -all removes everybody's jobs.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_rm.html

- id: remove-some-jobs
  title: Cancel only some jobs
  audience: user
  asked:
  - remove only held jobs
  - delete the idle ones but keep those that are running
  - cancel a range of job ids
  - remove jobs by batch name
  - kill jobs that match a condition
  - clean up everything on hold
  - drop procs 100 to 200
  - remove jobs older than a week
  - the running ones are fine, I just want to throw away those that are waiting or held
  - remove just the held jobs and leave the others alone
  - delete only my idle jobs
  - cancel the jobs that meet some condition but not the rest
  - throw away the held ones only
  - kill the ones that haven't started yet
  - remove jobs 20 to 50 of the cluster but not the others
  - I have two batches going and want to drop only one of them by name
  - cancel the second half of my array
  - remove only those that have been running over a day
  - clear out the held leftovers without touching the good ones
  - kill everything from this morning's submission but spare the older ones
  - delete all but the first ten
  - delete the jobs whose arguments contain a certain word
  - cancel those that have not begun and let the rest complete
  - I only want to lose the ones that are stuck on hold, the others are doing well
  - rm only held jobs
  - kill the queued ones keep the running
  - delete procs 100 to 200
  - clear my held jobs
  - drop everything that hasn't started yet
  - cancel jobs with a given batch name
  - pls how to get rid of just the held ones
  - delete the idle ones but leave the running ones alone
  answer: Give condor_rm a constraint. JobStatus == 5 is held and 1 is idle; ProcId, ClusterId, JobBatchName and HoldReasonCode are useful too.
  steps:
  - do: 'For the held ones:'
    run: condor_rm -constraint 'JobStatus == 5'
  - do: 'For those that are waiting to start:'
    run: condor_rm -constraint 'JobStatus == 1'
  trap: Try the same constraint with condor_q first. For an admin it covers all users.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_rm.html

- id: force-remove
  title: Clear removed jobs that stay in the queue
  audience: user
  asked:
  - job is stuck in state X
  - condor_rm does nothing
  - can't get rid of a job
  - marked for removal but still listed
  - force delete
  - zombie jobs in the queue
  - removed jobs won't go away
  - what does forcex do
  - I deleted them hours ago and they are still sitting there with an X
  - removed jobs still show in the queue with an X
  - I ran condor_rm but the jobs are still there
  - the job won't die, it just sits there marked X
  - I removed them yesterday but they still show with an X
  - condor_rm says marked for removal and nothing happens
  - zombie jobs will not leave the queue
  - a deleted job has been hanging around for hours
  - how do I really kill a job that won't die
  - I have deleted it three times and it is still listed
  - jobs stuck in X
  - rm'd them but theyre still there
  - can't delete this job
  - zombie jobs in my queue
  - removed an hour ago still showing
  - condor_rm did nothing jobs still listed
  answer: condor_rm -forcex drops a job that is already in state X. Jobs linger there when a shadow or a remote grid site does not answer, or when leave_in_queue is true.
  steps:
  - do: 'Run:'
    run: condor_rm -forcex {job}
  trap: It skips clean-up, so a grid job may live on at the remote site.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_rm.html

- id: completed-jobs-linger
  title: Keep finished jobs in the queue, or clear them
  audience: user
  asked:
  - completed jobs do not leave the queue
  - jobs hang around in state C
  - keep a job visible after it ends
  - what is leave_in_queue
  - done jobs still show in condor_q
  - clear finished jobs
  - let my tool read the final status before the job vanishes
  - LeaveJobInQueue
  - they finished yesterday and are still listed as completed
  - finished jobs stay in the queue as completed, how do I clear them
  - keep jobs listed for a while after they finish
  - finished jobs hang around in the queue after a remote or spooled submission, make them go away
  - I never fetch the output, so completed jobs should leave by themselves
  - done jobs stay listed with a C for days
  - I want a job to remain visible in condor_q after it ends
  - why are finished jobs still in my queue
  answer: A finished job stays in state C while its leave_in_queue expression is true, as it is after -spool or -remote until the output is fetched. Use condor_transfer_data, or condor_rm if you do not need the files.
  steps:
  - do: 'To keep jobs for an hour on purpose:'
    write: |
      leave_in_queue = JobStatus == 4 && time() - EnteredCurrentStatus < 3600
    file: submit
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#leave_in_queue

- id: hold-job
  title: Put jobs on hold
  audience: user
  asked:
  - pause my jobs for now
  - stop them from starting without deleting them
  - scontrol hold equivalent
  - let a colleague go first for a while
  - park my idle jobs
  - temporarily stop a batch
  - qhold
  - hold only those that have not started
  - I need to stop my jobs from running for a day but don't want to lose their place
  - put my queued jobs on hold for now and let them go later
  - keep my idle jobs from starting for a while
  - I want to pause my jobs without losing their place
  - freeze my queue over the weekend
  - does holding a running job kill it
  - how do I hold a job
  - keep my waiting jobs from starting for a while without deleting them
  - can I pause my jobs and let them go on later
  - temporarily take my jobs out of the running
  - park my batch so that a colleague can get through
  - the file server is in trouble, so I want to stop my jobs for now and keep them
  - freeze my queue until I have checked something
  - stop my idle jobs from starting until I say so
  - make room for others for an hour without losing my submissions
  - put them on hold instead
  - putting jobs on hold rather than removing them
  - hold all of my jobs
  - how do I place a job on hold myself
  - I've just noticed that the input may be wrong. Can I stop the waiting ones from starting while I check?
  - stop the waiting ones from starting while I check the input
  - pause my jobs
  - park my batch so a colleague can run
  - stop them starting for now without deleting
  - freeze the queue till tomorrow
  - can I pause my jobs for the weekend and resume monday
  - put cluster 5512 on hold for now
  answer: condor_hold keeps jobs in the queue but stops them from running, until condor_release.
  explanation: condor_suspend freezes a running job in place, and condor_rm cancels it.
  steps:
  - do: 'Run:'
    run: condor_hold {job}
  - do: 'Only those that have not started:'
    run: condor_hold -constraint 'JobStatus == 1'
  trap: A running job is killed, and starts from the beginning when released.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_hold.html

- id: release-job
  title: Release a held job
  audience: user
  asked:
  - how do I release my job
  - unhold
  - can someone release my job
  - get held jobs running again
  - resume jobs that are on hold
  - I fixed the problem, now what
  - release everything at once
  - scontrol release equivalent
  - take jobs out of the H state
  - the missing file is there now, how do I tell the jobs to try again
  - I have fixed the cause, how do I get my held jobs to run again
  - release all of my held jobs
  - how do I get them out of hold
  - let the held jobs try again
  - I've cleared the problem, how do the stopped jobs get another go
  - the disk was full and is fine now, wake my held jobs up
  - un-hold them
  - how do I restart held jobs
  - I fixed the problem, how do I get the held job going again
  - how to take jobs off hold
  - put a held job back to idle
  - let all my held jobs try again
  - the missing file is there now, must I resubmit or can it go on
  - I have freed some quota, how do I tell the stopped jobs to go on
  - get my jobs out of H
  - undo condor_hold
  - wake up held jobs
  - the cause is repaired, what is the command to resume the held ones
  - restart jobs that are on hold
  - how to make held job run again
  - continue held job
  - The admin says the disk problem is solved but my jobs still show H. Do I need to do something?
  - the trouble is solved but my jobs still show H
  - do held jobs need a push from me
  - unhold my jobs
  - get them out of H
  - problem is fixed, restart the held ones
  - how to resume held jobs
  - made the missing folder, now how do I kick them off again
  - release everything
  - fixed the typo, how do I get the held jobs going again
  - how do I unhold 77120
  answer: condor_release puts a held job back in the queue; a cluster number or your user name releases many. Mend what held it first, or it will be held again.
  explanation: A job with a periodic_release expression, or under the pool's SYSTEM_PERIODIC_RELEASE, is released by itself. condor_qedit changes a request first.
  steps:
  - do: 'See why it is held, then release it:'
    run: condor_q {job} -hold; condor_release {job}
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_release.html

- id: list-hold-reasons
  title: See why jobs are held
  audience: user
  asked:
  - show the hold reason
  - list held jobs with their errors
  - the reason is cut off
  - summarise why hundreds of jobs are held
  - what put these in state H
  - group holds by cause
  - full text of the hold message
  - find the hold code
  - how do I find out what the scheduler didn't like about the jobs it put on hold
  - how do I find out why a job is held
  - which command shows the reason for the hold
  - see why they are held and then get them going again
  - where can I read why it was put on hold
  - get the full error for a held job
  - how do I see the held jobs
  - is there a way to see what went wrong with the held ones
  - which command prints the reason for a hold
  - the hold message is cut off, how do I read it in full
  - summarise the hold reasons of hundreds of jobs
  - where do I look up what put it on hold
  - it says held but not why
  - show the explanation for each of my held jobs
  - there must be an explanation somewhere for why they were stopped and kept
  - group my held jobs by cause
  answer: condor_q -hold lists held jobs with their reasons. Mend the cause, and then use condor_release; paste a reason to me if it is unclear.
  steps:
  - do: 'Run:'
    run: condor_q -hold -wide
  - do: 'To count them by code:'
    run: condor_q -hold -af HoldReasonCode HoldReasonSubCode | sort | uniq -c
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_q.html

- id: does-release-resume
  title: Know whether a job resumes or starts over
  audience: user
  asked:
  - will a released job continue where it stopped
  - do I lose progress if I hold a running job
  - does an evicted job pick up again
  - is work saved when a job is interrupted
  - does condor checkpoint automatically
  - after preemption does it begin from zero
  - is hold the same as pause
  - what happens to my progress on restart
  - the job had done ten hours when it was stopped, is all that lost
  - when a job is released or rescheduled, does it continue or start from the beginning
  - will I lose the work done so far if it is held
  - does a job carry on from the point it had reached when it is released
  - will it remember where it was
  - if I hold a running job, do I lose the ten hours it has done
  - after release does it go on from where it was
  - is progress kept when a job is interrupted
  - will a held job lose the files in its working directory
  - does an evicted job continue or begin anew
  - will I lose the work done so far if I pause it
  - if I release it does it lose its progress
  - will it pick up where it was after hold
  answer: A job that is held or evicted starts again from the beginning, in a fresh directory. It resumes only if the program writes its own checkpoints; see checkpoint_exit_code. Only condor_suspend freezes a job in place.
  links: https://htcondor.readthedocs.io/en/latest/users-manual/managing-a-job.html

- id: suspend-job
  title: Freeze a running job without losing its work
  audience: user
  asked:
  - pause a running job and continue later
  - sigstop my job
  - suspend and resume
  - scontrol suspend equivalent
  - free the cpu briefly without killing it
  - unsuspend
  - continue a suspended job
  - halt the process in place
  - can I put a running job to sleep for an hour and then have it go on from the same point
  - can I pause a running job and resume it later without losing progress
  - freeze the job for an hour and then let it go on
  - how do I suspend a job
  - send SIGSTOP to my job and continue it later in memory
  - what do condor_suspend and condor_continue do
  - like ctrl-Z for a job
  - pause a running calculation and keep its memory
  - halt a job for a little while and let it go on from the same point
  answer: condor_suspend stops the job's processes where they are, and condor_continue lets them go on.
  explanation: condor_hold frees the slot, until condor_release.
  steps:
  - do: 'Run:'
    run: condor_suspend {job}; condor_continue {job}
  trap: It keeps its slot and memory, and you are still charged for them.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_suspend.html

- id: restart-job
  title: Restart a running job, or move it to another machine
  audience: user
  asked:
  - requeue a job
  - kick my job off its node
  - it is hung, make it start over
  - scontrol requeue equivalent
  - migrate a job to a different worker
  - force a rerun without resubmitting
  - evict my own job
  - send a running job back to idle
  - it landed on a very slow node, can I make it go somewhere else without submitting again
  - force a running job to stop and start again on another machine
  - put a running job back in the queue
  - it landed on a slow machine, can I bump it so it starts elsewhere
  - make it start from the top again
  - how do I restart a job
  - my job landed on a terribly slow node, can I push it off so it goes elsewhere
  - kick one running job back to idle without removing it
  - make a running job begin again from the top
  - this one seems to be on a sick machine, can it be sent somewhere else
  answer: condor_vacate_job ends the present run and puts the job back to idle under the same id.
  steps:
  - do: 'Run:'
    run: condor_vacate_job {job}
  trap: It starts from the beginning, perhaps on the same machine unless its requirements exclude that.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_vacate_job.html

- id: edit-queued-job
  title: Change a job that is already in the queue
  audience: user
  asked:
  - modify a job after submitting
  - raise the memory of a held job
  - scontrol update equivalent
  - qalter
  - fix the request without resubmitting
  - change cpus or disk for waiting jobs
  - edit all jobs of a cluster at once
  - update a job attribute
  - can I give a running job more memory
  - they've been waiting for ages and I don't want to lose my place, can I lower the request in place
  - is it possible to alter the resources of submitted jobs
  - change the memory request of jobs that are already in the queue
  - I requested too little, can I increase it without resubmitting
  - how do I use condor_qedit
  - my jobs are held for memory, give them more and release them
  - can I fix the memory without removing and resubmitting
  - I typed the wrong number of cpus and they are already queued
  - bump the disk request on jobs that are waiting
  - how do I change a submitted job
  - condor_qedit with 8GB does not work
  - I edited the request but the running job kept the old one
  - how do I edit a job
  - I typed the wrong memory and don't want to lose my place in line
  - can I lower the cores of a job that is waiting
  - my job is held for memory, how do I give it more and let it go on
  - modify a request after the job has been sent
  - raise the disk of an existing job
  - they have waited all night and I realise I asked for 200 GB in place of 20
  - is it possible to alter a waiting job or do I have to cancel it
  - add more time or memory to a job that is in the system
  - can I add a GPU or more cores to a job that is waiting
  - update the request of a held job in place
  - change the time limit of a job that is already running
  - I made mistake in request, can change after submit
  - I put 400 GB where I meant 4 GB and of course nothing starts. Do I have to remove them and begin again?
  - I meant another value, do I have to remove the jobs and submit again
  - fix a slip in the request of jobs that are waiting
  - change memory on a job thats already queued
  - raise request_disk without resubmit
  - asked for too many cpus, can I lower it in place
  - edit a held job's ram
  - typo'd 400gb instead of 40 on waiting jobs
  - can I bump the memory to 12gb without resubmitting
  - asked for too little disk, change it to 50gb on the queued jobs
  answer: 'condor_qedit sets a job''s attributes, by their ClassAd names: RequestMemory in MB, RequestDisk in KiB, RequestCpus. A cluster number changes all of its jobs.'
  explanation: For new jobs, change the submit file's line, such as request_memory.
  steps:
  - do: 'Then use condor_release if it is held:'
    run: condor_qedit {job} [[RequestMemory {memory_mb} RequestDisk {disk_kb} RequestCpus {cores}||RequestMemory {memory_mb} RequestDisk {disk_kb}||RequestMemory {memory_mb} RequestCpus {cores}||RequestDisk {disk_kb} RequestCpus {cores}||RequestMemory {memory_mb}||RequestDisk {disk_kb}||RequestCpus {cores}||RequestGPUs {gpus}||RequestMemory 4096]]
  trap: A running job gets the new request only when it next starts. Units such as GB do not work here.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_qedit.html

- id: edit-job-paths
  title: Change a queued job's files or arguments
  audience: user
  asked:
  - fix a typo in the input file name of a held job
  - set a different stdout file on a waiting job
  - change arguments after submission
  - set a string with condor_qedit
  - wrong path in queued jobs
  - edit transfer_input_files in the queue
  - change the log location afterwards
  - qedit turns my value into undefined
  - the jobs are held because I misspelt a file name, can I correct it in place
  - change the output or error file of a job that is already queued
  - correct the arguments or input files of submitted jobs
  - I got the input file name wrong and the job is held
  - I moved my folder and the waiting jobs point to the old path
  - correct a typo in the arguments of queued jobs
  - can I point a waiting job at a different input file
  answer: Use condor_qedit on Out, Err, UserLog, TransferInput, TransferOutput or Arguments. A string needs double quotes inside the shell's single quotes.
  steps:
  - do: 'Run:'
    run: condor_qedit {job} Out '"job.out"'
  trap: It takes effect at the next start, so hold and release a running job. A job submitted with no output file also needs TransferOut set to true.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_qedit.html

- id: edit-requirements
  title: Change where a queued job may run
  audience: user
  asked:
  - edit the requirements of idle jobs
  - loosen a constraint after submitting
  - exclude a node for jobs already in the queue
  - replace the Requirements expression
  - retarget waiting jobs
  - remove a wrong machine condition
  - let queued jobs use other nodes
  - qedit requirements
  - I put a wrong condition in and now a thousand waiting jobs can't match anything
  - change the requirements of jobs that are already submitted
  - my queued jobs ask for a machine that doesn't exist
  - my waiting jobs are tied to a node that is down, can I lift that restriction now
  - loosen the requirements of idle jobs without resubmitting
  - exclude a bad node for jobs that are queued already
  - I restricted them to a machine by mistake and now they wait
  answer: Print the job's Requirements, change the text, and set the whole expression again with condor_qedit.
  steps:
  - do: 'Run:'
    run: condor_q {job} -af:r Requirements; condor_qedit {job} Requirements '<new expression>'
  trap: Keep the clauses that condor_submit added about memory, disk and file transfer.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_qedit.html

- id: order-my-jobs
  title: Run some of your jobs before your others
  audience: user
  asked:
  - make one job jump ahead of my other jobs
  - change job priority
  - reorder my queue
  - this batch is more important than the one I sent earlier
  - move a job to the front
  - scontrol top equivalent
  - in which order do my jobs start
  - lower the priority of background work
  - I've got thousands waiting and need this one small test to run next
  - can I say which of my own jobs are the most pressing
  - some of my own jobs are more urgent than the rest, run those first
  - set priorities among my own jobs
  - how do I use condor_prio
  - I need this one job done before my other thousand
  - put a job at the head of my own queue
  - how do I set a job's priority
  - my newest batch should overtake my older batches
  - how do I prioritise a job
  - I have 5000 waiting and one new test that I need first
  - move one of my own jobs to the front of my line
  - make this batch go before my older batch
  - in which order do my own jobs start
  - what does the priority line in the submit file do
  - my quick test is stuck behind my own big production
  - some of my jobs matter more than the rest
  - can I reorder my queue
  - I want the small ones of mine to be done first
  - bump one job above my other jobs
  - negative priority for my less important batch
  - I have a long tail of old jobs waiting, and the ones that I submitted today are more pressing.
  - today's jobs are more pressing than my old ones that are still waiting
  - run this one before my others
  - bump one of my jobs to the front
  - my test is stuck behind my own 3000 jobs
  - prioritize one batch over another of mine
  - make these 5 jobs go ahead of my other ones
  - reorder my own jobs so the urgent one is first
  answer: Give them a higher job priority, with priority = 10 in the submit file or condor_prio afterwards. The default is 0, and equal jobs go oldest first.
  explanation: Your standing against others is in condor_userprio.
  steps:
  - do: 'Run:'
    run: condor_prio -p 10 {job}
  trap: It orders only your own jobs, and does nothing against other users'.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_prio.html

- id: my-user-priority
  title: Understand fair share and your priority
  audience: user
  asked:
  - why do other people's jobs start before mine
  - how does fair share work
  - check my user priority
  - is a lower priority number better
  - sshare equivalent
  - I used a lot yesterday and now get fewer slots
  - how fast does my priority recover
  - effective priority meaning
  - someone submitted later but runs first
  - my colleague's jobs start at once and mine wait for hours, is that normal
  - how is it decided whose jobs run
  - how is it decided whose jobs run first
  - others get slots while mine wait, is my priority bad
  - what do the numbers in condor_userprio mean
  - my colleague's jobs always start before mine, why
  - have I used up my share
  - my priority number is far higher than my colleague's, is that good or bad
  - how do I see my priority
  - my colleague submitted after me and her jobs started first, that seems unfair
  - I ran a lot last week and now I hardly get any slots
  - how long until my priority recovers
  - am I being punished for heavy use
  - how is the cluster shared between people
  - what do the numbers of condor_userprio mean
  - where do I see my standing against other users
  - why does another user get far more slots than I do
  - does submitting lots of jobs lower my priority
  - my effective priority keeps going up, is that good or bad
  - do idle jobs hurt my share
  - is a low or a high priority number better
  - how is it decided who gets the next free core
  - someone with 10000 queued jobs, will they block me
  - why other people job run before my job
  - Last week I had 500 running at a time and now I get about 20, while a new user gets lots. Why?
  - I used to get hundreds of slots and now only a few while newcomers get lots
  - why do others jump ahead of me
  - is the queue fifo
  - my priority seems terrible
  - she submitted later but runs first
  - am I being penalized for using a lot last week
  - how does fairshare work here
  - my labmate submitted after me and his jobs are running first
  - why does everyone else get ahead of me in the queue
  answer: 'Slots are shared by user priority, where lower is better: it rises with the cores that you hold, and by default halves each day that you use none. Your share is inversely proportional to it, whoever submitted first.'
  explanation: condor_prio only orders your own jobs.
  steps:
  - do: 'Run:'
    run: condor_userprio -allusers
  trap: A job's own priority setting does not change it; only an admin can.
  links: https://htcondor.readthedocs.io/en/latest/users-manual/job-scheduling.html

- id: low-priority-jobs
  title: Run jobs only when nobody else wants the machines
  audience: user
  asked:
  - be nice to other users
  - scavenger or background jobs
  - use only spare capacity
  - lowest possible priority
  - don't count this against my fair share
  - nice_user
  - filler work for idle nodes
  - opportunistic low priority submission
  - this work isn't urgent and shouldn't get in anyone's way
  - submit jobs that only run when the cluster is otherwise unused
  - let everyone else's jobs go before mine
  - these jobs aren't urgent and shouldn't get in anyone's way
  - my jobs are not urgent and I don't want to be in anybody's way
  - use only leftover capacity without hurting my fair share
  - how can I be nice to other users
  - run as background filler
  - these can take months for all I care, others should go first
  - opportunistic use of idle computers only
  - mark my batch as nice so that it yields to everybody
  - I have a side project with no hurry and feel bad about taking slots from others.
  - a side project with no hurry that should not take slots from others
  - these aren't urgent, let others go first
  - background jobs using spare cycles only
  answer: With nice_user, jobs are accounted separately at the worst priority, and so get only slots that nobody else wants.
  steps:
  - do: 'In the submit file:'
    write: |
      nice_user = true
    file: submit
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#nice_user

- id: start-sooner
  title: Get jobs to start sooner
  audience: user
  asked:
  - reduce my waiting time
  - how do I get more jobs running at once
  - tips for better throughput
  - why do big jobs wait longer
  - only a few of my jobs run at a time
  - get through the queue faster
  - I have a deadline, how can I speed things up
  - match more machines
  - I only ever get about ten slots, what can I do on my side to get more
  - what can I do to make my jobs start faster
  - only a handful of my many jobs are running, how do I get more
  - would asking for less get me through faster
  - I have a deadline tomorrow, what can I do to spend less time in the queue
  - would asking for less memory get me scheduled earlier
  - only a handful of my jobs run at a time, how do I get more going
  - how do I cut my waiting time
  - the paper is due on Friday, can I jump the queue
  - what kind of job gets scheduled fastest
  - how do I make my jobs fit on more machines
  - my big requests wait much longer than small ones, what helps
  - can I get a temporary boost
  - is there anything that I can change so that my jobs wait less
  - deadline tomorrow, any way to speed up the queue
  - how to get scheduled faster
  - tips for less waiting
  answer: 'Ask for no more cores, memory and disk than the job uses, and drop needless requirements: small jobs fit more gaps and use up less of your share. Beyond that, only an admin can raise your share.'
  explanation: condor_userprio shows your share, and condor_prio orders your own jobs.
  steps:
  - do: 'To see how many slots fit, and what earlier jobs used:'
    run: condor_q {job} -better-analyze; condor_history [[{user}||$USER]] -limit 10 -af:h RequestMemory MemoryUsage RequestDisk DiskUsage
  links: https://htcondor.readthedocs.io/en/latest/users-manual/job-scheduling.html

- id: swap-in-job
  title: Run an idle job now in place of a running one
  audience: user
  asked:
  - give my running job's slot to another job
  - start this one immediately
  - condor_now
  - swap two of my jobs
  - sacrifice a running job for an urgent one
  - hand over a slot
  - replace a job on its machine
  - use my own allocation for a different job right away
  - start one of my idle jobs right now in place of one that is running
  - give the slot of one of my running jobs to my urgent one
  answer: condor_now evicts one of your running jobs and starts one of your idle jobs in its slot.
  steps:
  - do: 'Run:'
    run: condor_now <idle job id> <running job id>
  trap: The evicted job loses its work, and the new one must fit the slot.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_now.html

- id: manage-others-jobs
  title: Let somebody else manage jobs
  audience: user
  asked:
  - remove another user's jobs
  - my colleague left and their jobs are still running
  - allow a teammate to hold my jobs
  - queue super user
  - operator rights on the queue
  - change the owner of a job
  - helpdesk staff need to release jobs
  - service account that controls everyone's jobs
  - a student went on holiday with broken jobs in the queue and I can't delete them
  - as admin, how do I remove or hold jobs that belong to another user
  - let a second person control my jobs
  - a student has left and I need to clear their jobs
  - my student left and her jobs are still running, may I remove them
  - can a teammate release my jobs while I am on holiday
  - share control of jobs within our group
  - give the group's coordinator the right to hold and remove our jobs
  - my colleague is away and his jobs block the queue
  - colleague is on holiday and her jobs need removing
  - let helpdesk staff hold user jobs
  answer: Only a job's owner and the queue super users, by default root and condor, can remove, hold or edit it. A job's owner cannot be changed.
  steps:
  - do: 'On the access point, then run condor_reconfig:'
    write: |
      QUEUE_SUPER_USERS = $(QUEUE_SUPER_USERS), operator
    file: config
    admin: true
  trap: A super user can act as any user of that queue.
  links: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/schedd.html#QUEUE_SUPER_USERS

- id: who-removed-job
  title: Find out who removed or held a job
  audience: user
  asked:
  - who killed my job
  - was it an admin or the system that cancelled it
  - reason for removal
  - I did not run condor_rm
  - audit who held these jobs
  - RemoveReason
  - why was it aborted
  - did a policy delete my job
  - my jobs were cancelled overnight and it wasn't me
  - find out who or what removed my job
  - was my job removed by the system or by a person, and for what reason
  - my job was aborted and it wasn't me
  - did an admin or a policy kill my job
  - who cancelled it
  - my jobs were taken out of the queue overnight and I want to know by whom
  - look up the removal reason
  - my job shows as removed and I don't know the reason
  - somebody or something keeps deleting my jobs
  - did an admin delete my jobs
  answer: RemoveReason names the user or the policy that removed a job, and HoldReason or LastHoldReason does the same for a hold.
  steps:
  - do: 'Run:'
    run: condor_history {job} -limit 1 -af:l RemoveReason LastHoldReason
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_history.html

- id: move-jobs-between-queues
  title: Move jobs to another access point
  audience: user
  asked:
  - transfer my queue to a different schedd
  - submit node is being retired and I have jobs on it
  - migrate idle jobs
  - can I manage jobs from another login node
  - remove a job on a remote schedd
  - job was submitted on a different host
  - switch scheduler
  - my schedd is down, can another take over my jobs
  - I logged in to a different submit host today and need to deal with yesterday's jobs
  - can I move my jobs to another submit node
  - our submit node is being retired and I have jobs waiting on it
  answer: A job stays with the schedd that it was submitted to; to move it, remove it and submit it on the other. You can act on it from elsewhere by adding -name with that schedd's name to condor_q, condor_rm or condor_release.
  steps:
  - do: 'To find which schedd has your jobs:'
    run: condor_q -global [[{user}||$USER]]
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_submit.html

- id: edit-many-jobs
  title: Fix and release many held jobs at once
  audience: user
  asked:
  - 200 jobs are held for the same reason
  - bulk edit by constraint
  - give all the held ones more memory and restart them
  - release only those held for memory
  - one command for the whole cluster
  - mass update of jobs
  - double the request of every held job
  - I don't want to fix them one at a time
  - change the request of hundreds of held jobs at once and release them
  - fix all of them in one go
  - three hundred jobs are held for memory, can I raise it for all and release them in one go
  - bulk change the request of every held job
  - apply a bigger memory request to the entire cluster of held jobs
  - 900 jobs held for memory fix all at once
  - bulk raise ram and release
  - release only those held for memory and leave the others
  answer: condor_qedit and condor_release both take a cluster number, a user name or a constraint. Select by HoldReasonCode, so that you touch only jobs with that fault.
  steps:
  - do: 'For jobs that were held for memory:'
    run: condor_qedit -constraint 'HoldReasonCode == 34' RequestMemory [[{memory_mb}||4096]]; condor_release -constraint 'HoldReasonCode == 34'
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_qedit.html

- id: limit-queued-jobs
  title: Throttle jobs that are already submitted
  audience: user
  count_of: at_once
  asked:
  - I submitted too many and need to slow them down
  - reduce the number running without removing any
  - change max_materialize afterwards
  - let only part of my queued jobs run
  - release jobs in batches
  - my running jobs are overloading the storage right now
  - back off without losing the queue
  - raise the limit of a job factory
  - my jobs are already submitted, can I still limit how many run at once
  - I have already sent 3000 and they are hammering the file server, can I slow them down now
  - let only a few of my existing jobs go at a time
  - change max_materialize after submitting
  - they are all in the queue already and too many are running
  answer: Hold the idle ones, and release them in portions by ProcId. If you submitted with max_materialize, change JobMaterializeLimit with condor_qedit instead.
  steps:
  - do: 'Run:'
    run: condor_hold -constraint 'JobStatus == 1'; condor_release -constraint 'HoldReasonCode == 1 && ProcId < '[[{at_once}||100]]
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_hold.html

- id: signal-job
  title: Send a signal to a running job
  audience: user
  asked:
  - how do I send SIGUSR1 to my program
  - what is scancel --signal here
  - tell my running simulation to write a dump now
  - make my job stop gracefully and return what it has
  - end a job early but keep its output
  - my training is good enough, finish it now and get the files
  - is there a condor_kill for signals
  - create a stop file in the job's directory
  - interrupt the program like ctrl-C so that it saves and exits
  answer: No tool sends a signal of your choice. Enter the job and use kill there. If the program then exits, the job ends as usual and its output comes back, which it does not after condor_rm.
  steps:
  - do: 'Open a shell in the job:'
    run: condor_ssh_to_job {job}
  trap: The output is sent only once you have left that shell.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_ssh_to_job.html

- id: reserve-in-advance
  title: Reserve machines for a later time
  audience: user
  asked:
  - can I book nodes for next Tuesday
  - advance reservation for a workshop
  - I teach a class and need guaranteed slots during the lesson
  - is there a reservation system like scontrol create reservation
  - reserve a GPU for a demo tomorrow
  - block some machines for my use next week
  - guarantee that my job starts at a fixed time
  - calendar for booking compute time
  answer: HTCondor has no calendar of bookings. An admin can set machines aside for you with START, or guarantee you cores with condor_userprio -setfloor. By yourself, you can only put off a job's start with deferral_time, which promises no machine.
  links: https://htcondor.readthedocs.io/en/latest/admin-manual/ep-policy-configuration.html
