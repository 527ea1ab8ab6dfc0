origin: HTCondor 25.14, src/condor_utils/submit_utils.cpp
truth: 'use_x509userproxy is set and no proxy file is found.'
category: [credential, submit-error]
mentions: ['voms-proxy-init|X509_USER_PROXY|x509userproxy']
