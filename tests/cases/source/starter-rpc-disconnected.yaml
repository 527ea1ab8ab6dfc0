origin: HTCondor 25.14, src/condor_starter.V6.1/NTsenders.cpp
truth: 'A remote call was made while the starter had no connection to the shadow.'
category: [disconnect, network]
mentions: ['reconnect|lease|ShadowLog']
