origin: HTCondor 23.9.6, condor_q -hold
truth: 'The script has no #! line, so exec failed with "Exec format error".'
category: [executable]
mentions: [shebang|#!]
