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
