origin: HTCondor 25.14, src/condor_tools/user_prio.cpp
truth: 'The submitter must be given as user@domain.'
category: [submit-error, user-action]
mentions: ['@|domain']
