origin: HTCondor 25.14, src/condor_utils/submit_utils.cpp
truth: 'The job wants tokens and no credd can be found.'
category: [credential, network, config]
mentions: ['DAEMON_LIST|credd.{0,60}(running|run\b)|CREDD_HOST|use feature']
