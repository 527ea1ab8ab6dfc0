origin: HTCondor 25.14, src/condor_utils/submit_utils.cpp
truth: 'The image''s scheme is not one that submit accepts.'
category: [submit-error, container]
mentions: ['docker://|\.sif|prefix|scheme']
