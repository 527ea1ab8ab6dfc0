origin: HTCondor 25.14, src/condor_utils/config.cpp
truth: 'A configuration source that ends in | is run as a command, and this one does not exist.'
category: [config]
mentions: ['script|program|command.{0,40}(run|exist|execut)|\|']
