# What people speak of, or suspect, beside a paste.
#   facts       what the asker is speaking of; with several jobs or runs, those that have it go first
#   categories  the causes that would prove a suspicion right; for any other, `not_shown` is said,
#               or `ruled_out` when the answer is likely or certain
topics:
- id: held
  match:
  - '{held|on hold|into hold|to hold|hold state|in hold|holds}'
  facts: [held]
  example: my jobs keep getting held
- id: preemption
  match:
  - '{evict|preempt|pre-empt|kicked off|vacated}'
  facts: [evicted-by-machine, suspended]
  categories: [eviction]
  ruled_out: It was not preemption.
  example: jobs keep getting evicted
- id: restarts
  match:
  - '{restart|start over|starts over|started over|from scratch|ran twice|run twice|runs twice|back to idle|starts again|started again|start again}'
  facts: [evicted, disconnected, shadow-exception, requeued]
  example: my job keeps restarting
- id: idle
  match:
  - '{idle|pending|stuck in the queue}'
  - "{...}{never|not|n't|wont} {start|run|match}"
  facts: [idle, not-matched]
  example: why is my job still idle?
- id: vanished
  match:
  - '{disappear|vanish|gone from|where did it go|where did they go|condor_q is empty|no longer in the queue|was removed|were removed|got removed|get removed|getting removed|aborted}'
  facts: [removed]
  example: my job disappeared from condor_q
- id: memory
  match:
  - '{memory|OOM|out of RAM|more RAM|enough RAM}'
  categories: [memory, job-crash, no-match, submit-error, job-error]
  not_shown: Nothing in this paste points to the job running out of memory.
  example: does my job run out of memory?
- id: disk
  match:
  - '{disk full|disk is full|disk space|out of disk|out of space|quota}'
  categories: [disk, no-match, daemon-failure]
  not_shown: Nothing in this paste points to a full disk.
  example: jobs run out of disk space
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
