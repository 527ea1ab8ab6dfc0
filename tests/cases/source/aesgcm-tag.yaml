origin: HTCondor 25.14, src/condor_io/condor_crypt_aesgcm.cpp
truth: 'A message failed its integrity check: damaged in transit, or the two ends have different keys.'
category: [network, auth]
mentions: ['corrupt|altered|changed|damaged|key|integrity']
