origin: HTCondor 25.14, src/condor_dagman/dagman_classad.cpp
truth: 'DAGMan could not update its own job ad; the DAG goes on.'
category: [dag, success, network, daemon-failure]
mentions: ['schedd']
