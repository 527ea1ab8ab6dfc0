origin: HTCondor 25.14, src/condor_dagman/parse.cpp
truth: 'VARS names may not begin with queue.'
category: [dag]
mentions: ['rename|another name|different name|other name']
