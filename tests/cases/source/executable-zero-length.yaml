origin: HTCondor 25.14, src/condor_submit.V6/submit_factory.cpp
truth: 'The executable is an empty file.'
category: [executable, submit-error]
mentions: ['empty']
