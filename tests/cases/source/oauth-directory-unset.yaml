origin: HTCondor 25.14, src/condor_utils/cred_dir.cpp
truth: 'The job wants tokens but no OAuth credential directory is configured.'
category: [config, credential]
mentions: ['SEC_CREDENTIAL_DIRECTORY_OAUTH']
