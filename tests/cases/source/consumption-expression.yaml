origin: HTCondor 25.14, src/condor_startd.V6/Resource.cpp
truth: 'A CONSUMPTION_ knob does not parse.'
category: [config]
mentions: ['CONSUMPTION_']
