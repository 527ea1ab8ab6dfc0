origin: HTCondor 25.14, src/condor_utils/submit_utils.cpp
truth: '+Requirements replaces the requirements line and all that submit adds.'
category: [submit-error, success]
mentions: ['\+Requirements|MY\.Requirements']
