origin: HTCondor 25.14, src/condor_dagman/node.cpp
truth: 'A node has one script of each type; the later wins.'
category: [dag, success]
mentions: ['only one|last|later|second|replac|ALL_NODES']
