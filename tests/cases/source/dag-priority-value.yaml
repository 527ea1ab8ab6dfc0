origin: HTCondor 25.14, src/condor_dagman/parse.cpp
truth: 'PRIORITY takes an integer.'
category: [dag]
mentions: ['integer|number']
