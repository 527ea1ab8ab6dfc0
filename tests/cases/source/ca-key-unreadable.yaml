origin: HTCondor 25.14, src/condor_io/ca_utils.cpp
truth: 'The file opens but is not a PEM private key.'
category: [auth, config, credential]
mentions: ['PEM|empty|corrupt|damaged|passphrase']
