origin: HTCondor 25.14, src/condor_dagman/parse.cpp
truth: 'A VARS line names a node that does not exist.'
category: [dag]
mentions: ['spell|JOB line|defined|declared|no node']
