origin: HTCondor 25.14, src/condor_starter.V6.1/job_info_communicator.cpp
truth: 'The starter could not write the update ad in a full scratch directory.'
category: [disk, file-access, success]
mentions: ['full|space|quota|scratch']
