origin: HTCondor 25.14, src/condor_startd.V6/command.cpp
truth: 'The startd gave up a claim request; the lines before say why.'
category: [claim]
mentions: ['(line|lines).{0,30}(before|above)|START\b|refus|SchedLog']
