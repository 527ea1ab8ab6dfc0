origin: HTCondor 25.14, src/condor_tools/transfer_data.cpp
truth: 'An argument must be a cluster, a job id or a user name.'
category: [submit-error, user-action]
mentions: ['job id|cluster|user name']
