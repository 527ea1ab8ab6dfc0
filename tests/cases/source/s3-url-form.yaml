origin: HTCondor 25.14, src/condor_utils/AWSv4-utils.cpp
truth: 'The URL names a bucket and no object.'
category: [submit-error, input-transfer, output-transfer]
mentions: ['object|bucket']
