origin: HTCondor 25.14, src/condor_dagman/dag.cpp
truth: 'DAGMan could not read its nodes log five times.'
category: [dag, file-access]
mentions: ['nodes\.log|event log|NFS|corrupt|damaged']
