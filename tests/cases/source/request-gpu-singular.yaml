origin: HTCondor 25.14, src/condor_utils/submit_utils.cpp
truth: 'The line is ignored, so the job gets no GPU.'
category: [submit-error]
mentions: ['request_gpus']
