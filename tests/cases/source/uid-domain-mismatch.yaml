origin: HTCondor 25.14, src/condor_starter.V6.1/jic_shadow.cpp
truth: 'The access point''s name is not in UID_DOMAIN, so the job runs as nobody.'
category: [config, network, auth]
mentions: ['TRUST_UID_DOMAIN|reverse']
