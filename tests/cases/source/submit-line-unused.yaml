origin: HTCondor 25.14, src/condor_utils/submit_utils.cpp
truth: 'A misspelt command is ignored.'
category: [submit-error]
mentions: ['request_memory|misspel|spelling|ignored']
