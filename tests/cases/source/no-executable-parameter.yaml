origin: HTCondor 25.14, src/condor_utils/submit_utils.cpp
truth: 'No executable is set before queue.'
category: [submit-error]
mentions: ['executable ?=|executable line|add.{0,30}executable|before.{0,20}queue']
