origin: HTCondor 25.14, src/condor_tools/token_list.cpp
truth: 'The named daemon is not known to the collector.'
category: [network, submit-error, user-action]
mentions: ['collector|condor_status|-name|-pool']
