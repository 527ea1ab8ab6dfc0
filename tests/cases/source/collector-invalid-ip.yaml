origin: HTCondor 25.14, src/condor_utils/hashkey.cpp
truth: 'The ad''s address is malformed.'
category: [config, network, submit-error, success]
mentions: ['MyAddress']
