origin: HTCondor 25.14, src/condor_starter.V6.1/job_info_communicator.cpp
truth: 'The old knob still works; replace it.'
category: [config, success]
mentions: ['DEDICATED_EXECUTE_ACCOUNT_REGEXP']
