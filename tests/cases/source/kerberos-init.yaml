origin: HTCondor 25.14, src/condor_io/condor_auth_kerberos.cpp
truth: 'The Kerberos library could not start because its configuration is malformed.'
category: [auth, config, credential]
mentions: ['krb5\.conf|KRB5_CONFIG']
