origin: HTCondor 25.14, src/condor_io/reli_sock.cpp
truth: 'Another socket listens on that port.'
category: [network, daemon-failure, config]
mentions: ['another (process|program|daemon)|\bss\b|lsof|already']
