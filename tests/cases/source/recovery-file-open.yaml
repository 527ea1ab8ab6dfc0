origin: HTCondor 25.14, src/condor_starter.V6.1/starter.cpp
truth: 'The starter cannot write in EXECUTE; the job goes on.'
category: [disk, file-access, config, success]
mentions: ['EXECUTE|execute director']
