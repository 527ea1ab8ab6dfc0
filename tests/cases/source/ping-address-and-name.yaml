origin: HTCondor 25.14, src/condor_tools/ping.cpp
truth: 'An address already names the daemon.'
category: [submit-error, user-action]
mentions: ['either|only one|one of|drop|remove|leave|together|alone']
