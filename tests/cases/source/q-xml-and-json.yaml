origin: HTCondor 25.14, src/condor_q.V6/queue.cpp
truth: '-json and -xml exclude each other.'
category: [submit-error, user-action]
mentions: ['only one|one of|either|drop|remove|exclude|together|choose']
