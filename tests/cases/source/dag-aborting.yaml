origin: HTCondor 25.14, src/condor_dagman/dagman_main.cpp
truth: 'DAGMan is giving up; the reason is in the lines before.'
category: [dag, undetermined]
mentions: ['(before|above|earlier)|dagman\.out']
