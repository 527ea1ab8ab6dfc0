origin: HTCondor 25.14, src/condor_utils/store_cred.cpp
truth: 'An OAuth credential was stored without a service name.'
category: [credential, submit-error]
mentions: ['-s\b|service name|name of the service|name the service|which service']
