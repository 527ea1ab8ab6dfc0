origin: HTCondor 25.14, src/condor_io/condor_auth_passwd.cpp
truth: 'A token has no subject, so it is skipped.'
category: [auth, credential]
mentions: ['\bsub\b|identity|new token|condor_token_(create|fetch|list)']
