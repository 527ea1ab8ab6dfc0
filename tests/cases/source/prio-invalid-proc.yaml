origin: HTCondor 25.14, src/condor_prio/prio.cpp
truth: 'The proc number is negative; give the cluster alone.'
category: [submit-error, user-action]
mentions: ['negative|cluster\.proc|job id|whole cluster|cluster alone']
