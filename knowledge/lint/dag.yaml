# The checks of DAG files. submit.yaml explains the keys.
checks:
- id: dag-unknown-command
  severity: error
  why: '{word} is no command of a DAG file.'
  fix: '[[{fixed}]]'
  source: src/condor_utils/dag_parser.cpp
  fires:
  - |-
    JOB A job.sub
    RETRIE A 2
  - |-
    JOB A job.sub
    JOB B job.sub
    PARNET A CHILD B
  - |-
    JOB A job.sub
    queue
  silent:
  - |-
    job A job.sub
    Retry A 2
- id: dag-bad-line
  severity: error
  why: 'DAGMan cannot read this line. Its form is: {form}'
  source: src/condor_utils/dag_parser.cpp
  fires:
  - JOB A
  - |-
    JOB A job.sub
    RETRY A twice
  - |-
    JOB A job.sub
    JOB B job.sub
    PARENT A B
  - |-
    JOB A job.sub
    SCRIPT A run.sh
  - SUBDAG A inner.dag
  silent:
  - |-
    JOB A job.sub DIR . NOOP
    RETRY A 2 UNLESS-EXIT 3
    SCRIPT DEFER 4 60 POST A run.sh $RETURN
  - |-
    JOB A {
    executable = run.sh
    }
- id: dag-bad-vars
  severity: error
  why: VARS takes pairs of the form name="value", with a backslash before a quote in the value.
  source: src/condor_utils/dag_parser.cpp
  fires:
  - |-
    JOB A job.sub
    VARS A a="b
  - |-
    JOB A job.sub
    VARS A a="b", c="d"
  silent:
  - |-
    JOB A job.sub
    VARS A a = "b \"c\"" \
      +D="1"
- id: dag-vars-unquoted
  severity: error
  why: Only the newest DAGMan, after 25.0, takes a value that is not in double quotes.
  fix: '[[{fixed}]]'
  source: src/condor_dagman/parse.cpp
  fires:
  - |-
    JOB A job.sub
    VARS A a=1
  silent:
  - |-
    JOB A job.sub
    VARS A a="b=c d"
- id: dag-variable-name
  severity: error
  why: The name of a variable may not begin with "queue", as {name} does.
  source: src/condor_utils/dag_parser.cpp
  fires:
  - |-
    JOB A job.sub
    VARS A queue_size="1"
  silent:
  - |-
    JOB A job.sub
    VARS A my_queue="1"
- id: dag-no-nodes
  severity: warning
  why: This file defines no node, so it runs nothing unless another DAG includes it.
  explains: [dag]
  source: src/condor_dagman/parse.cpp
  fires:
  - MAXJOBS big 2
  silent:
  - SPLICE S inner.dag
- id: dag-node-name
  severity: error
  why: 'A node may not be called {node}: PARENT, CHILD, ALL_NODES and the plus sign are reserved.'
  source: src/condor_utils/dag_parser.cpp
  fires:
  - JOB child job.sub
  - JOB a+b job.sub
  silent:
  - JOB child-1 job.sub
- id: dag-duplicate-node
  severity: error
  why: Line {earlier} already defines {node}.
  source: src/condor_dagman/parse.cpp
  fires:
  - |-
    JOB A job.sub
    JOB A job.sub
  silent:
  - |-
    JOB A job.sub
    JOB a job.sub
- id: dag-unknown-node
  severity: error
  why: 'No line defines the node {node}[[: you probably meant {meant}]].'
  fix: '[[{fixed}]]'
  source: src/condor_dagman/parse.cpp
  fires:
  - |-
    JOB A job.sub
    PARENT A CHILD B
  - |-
    JOB A job.sub
    RETRY a 2
  - |-
    JOB A job.sub
    JOB B job.sub
    JOB C job.sub
    PARENT A CHILD B,C
  silent:
  - |-
    PARENT A CHILD B
    JOB A job.sub
    JOB B job.sub
    RETRY ALL_NODES 2
  - |-
    INCLUDE inner.dag
    RETRY inner 2
- id: dag-cycle
  severity: error
  why: 'These nodes wait for one another, so none can start: {loop}.'
  source: src/condor_dagman/dag.cpp
  fires:
  - |-
    JOB A job.sub
    JOB B job.sub
    PARENT A CHILD B
    PARENT B CHILD A
  silent:
  - |-
    JOB A job.sub
    JOB B job.sub
    JOB C job.sub
    PARENT A CHILD B C
    PARENT B CHILD C
- id: dag-special-node
  severity: error
  why: '{node} is a {kind}, which a {use} line may not name.'
  source: src/condor_dagman/parse.cpp
  fires:
  - |-
    JOB A job.sub
    FINAL F job.sub
    PARENT A CHILD F
  - |-
    SPLICE S inner.dag
    RETRY S 2
  silent:
  - |-
    JOB A job.sub
    SPLICE S inner.dag
    PARENT A CHILD S
- id: dag-second-special-node
  severity: error
  why: A DAG may have only one {kind} node.
  source: src/condor_dagman/dag.cpp
  fires:
  - |-
    JOB A job.sub
    FINAL F job.sub
    FINAL G job.sub
  silent:
  - |-
    JOB A job.sub
    FINAL F job.sub
- id: dag-as-job
  severity: warning
  why: JOB takes a submit file, so this node will fail. A DAG inside a DAG is a SUBDAG.
  fix: SUBDAG EXTERNAL {rest}
  explains: [dag]
  source: src/condor_dagman/parse.cpp
  fires:
  - JOB A inner.dag
  silent:
  - SUBDAG EXTERNAL A inner.dag
- id: dag-submit-missing
  severity: warning
  why: There is no {file}, so node {node} will fail unless an earlier node writes it.
  source: src/condor_dagman/dagman_submit.cpp
  fires:
  - JOB A absent.sub
  - JOB A job.sub DIR data
  silent:
  - JOB A absent.sub NOOP
  - |-
    JOB A later.sub
    SCRIPT PRE A run.sh
  - |-
    SUBMIT-DESCRIPTION work {
    executable = run.sh
    }
    JOB A work
- id: dag-script-missing
  severity: warning
  why: There is no {file}, so the script will fail. It is sought in the folder of its node, not on the PATH.
  source: src/condor_dagman/script.cpp
  fires:
  - |-
    JOB A job.sub
    SCRIPT POST A absent.sh
  silent:
  - |-
    JOB A job.sub
    SCRIPT POST A /bin/true
