origin: HTCondor 25.14, src/condor_dagman/dag.cpp
truth: 'The nodes log has inconsistent events.'
category: [dag]
mentions: ['DAGMAN_ALLOW_EVENTS|nodes\.log|event log']
