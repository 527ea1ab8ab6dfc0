origin: HTCondor 25.14, src/condor_tools/token_create.cpp
truth: 'The signing key cannot be read; run as root where the key is.'
category: [auth, credential, config]
mentions: ['signing key|\broot\b|sudo']
