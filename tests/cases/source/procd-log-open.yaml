origin: HTCondor 25.14, src/condor_procd/procd_main.cpp
truth: 'The procd cannot open its log because the directory is missing.'
category: [daemon-failure, config, file-access]
mentions: ['PROCD_LOG|director.{0,40}(exist|missing|create)|\bLOG\b']
