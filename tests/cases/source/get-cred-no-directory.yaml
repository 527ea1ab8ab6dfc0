origin: HTCondor 25.14, src/condor_utils/store_cred.cpp
truth: 'A stored credential was asked for where no credential directory is configured.'
category: [config, credential]
mentions: ['SEC_CREDENTIAL_DIRECTORY']
