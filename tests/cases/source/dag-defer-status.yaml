origin: HTCondor 25.14, src/condor_dagman/parse.cpp
truth: 'SCRIPT DEFER needs a status and a time.'
category: [dag]
mentions: ['DEFER']
