origin: HTCondor 25.14, src/condor_who/who.cpp
truth: '-wait needs an expression after it.'
category: [submit-error, user-action]
mentions: ['expression|IsReady|needs a value|value after']
