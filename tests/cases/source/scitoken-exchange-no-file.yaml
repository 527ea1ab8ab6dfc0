origin: HTCondor 25.14, src/condor_tools/scitoken_exchange.cpp
truth: 'The SciToken file is not there.'
category: [credential, submit-error, file-access, user-action]
mentions: ['path|exist|no such|missing']
