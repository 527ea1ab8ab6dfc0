origin: HTCondor 25.14, src/condor_io/condor_secman.cpp
truth: 'The daemon could not be reached.'
category: [network]
mentions: ['firewall|running|listen']
