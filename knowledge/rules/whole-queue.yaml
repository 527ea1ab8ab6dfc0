# Many jobs at once. The lines that begin with # are written by `condorbot job`, from what it counted.
messages:
- fact: stands-for
  speaker: tool
  source: docs/man-pages/condor_q.rst
  match: '^# Jobs like {job}: {alike:text}'
  also: command
  example: '# Jobs like 12.0: 12.1-17 12.40'
- fact: node-named
  speaker: tool
  source: src/condor_dagman/dagman_submit.cpp
  match: ^DAGNodeName = {node}
  context: true
  example: DAGNodeName = "A"
- fact: node-in-error
  speaker: dagman
  source: src/condor_dagman/node.cpp
  match: '^Node Status: STATUS_ERROR'
  log: dagman.out
  example: '01/02/27 10:00:00     Node Status: STATUS_ERROR'
- fact: node-given-up
  speaker: dagman
  source: src/condor_dagman/dag.cpp
  match: '^Error: {Job|Node} submit failed$'
  log: dagman.out
  example: '01/02/27 10:00:00           Error: Job submit failed'

# What a job used of its cores and time
- fact: cpu-figure
  speaker: [tool, daemon]
  source: docs/classad-attributes/job-classad-attributes.rst
  match:
  - ^RequestCpus = {cpus_request:int}$
  - ^CpusUsage = {cpus_used:number}
  - ^RemoteUserCpu = {user_seconds:number}
  - ^RemoteSysCpu = {system_seconds:number}
  - ^CommittedTime = {run_seconds:number}
  - ^RemoteWallClockTime = {wall_seconds:number}
  - '^Cpus : {cpus_used:number} {cpus_request:int} {_:int}$'
  - '^TimeExecute (s) : {run_seconds:int}'
  also: figure
  context: true
  generic: true
  example:
  - RequestCpus = 4
  - CpusUsage = 0.98
  - RemoteUserCpu = 12.0
  - RemoteSysCpu = 1.0
  - CommittedTime = 60
  - RemoteWallClockTime = 60.0
  - 'Cpus : 0.98 4 4'
  - 'TimeExecute (s) : 60'
