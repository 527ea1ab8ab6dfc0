origin: HTCondor 25.14, src/condor_credd/credd.cpp
truth: 'The service has no client secret file configured.'
category: [config, credential]
mentions: ['CLIENT_SECRET_FILE|client secret']
