origin: HTCondor 25.14, src/python-bindings/htcondor2/collector.cpp
truth: 'No such daemon runs on this machine.'
category: [network, config]
mentions: ['running|locate\(|CONDOR_CONFIG|access point']
