origin: HTCondor 25.14, src/condor_utils/hook_utils.cpp
truth: 'The hook''s program is not at that path.'
category: [config]
mentions: ['exist|missing|no such|not there']
