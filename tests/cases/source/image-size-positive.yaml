origin: HTCondor 25.14, src/condor_utils/submit_utils.cpp
truth: 'image_size is zero; remove it.'
category: [submit-error]
mentions: ['image_size']
