origin: HTCondor 25.14, src/condor_negotiator.V6/matchmaker.cpp
truth: 'The knob has a syntax error and the negotiator exits.'
category: [config]
mentions: ['NEGOTIATOR_POST_JOB_RANK']
