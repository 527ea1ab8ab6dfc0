origin: HTCondor 25.14, src/condor_schedd.V6/qmgmt.cpp
truth: 'An administrator disabled the user''s record.'
category: [submit-error, auth, user-action]
mentions: ['condor_qusers']
