origin: HTCondor 25.14, src/condor_dagman/parse.cpp
truth: 'A RETRY line names no node.'
category: [dag]
mentions: ['line 14|node(''s)? name']
