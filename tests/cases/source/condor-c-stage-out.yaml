origin: HTCondor 25.14, src/condor_gridmanager/condorjob.cpp
truth: 'Condor-C could not fetch the job''s output from the remote schedd.'
category: [grid, output-transfer]
mentions: ['remote (schedd|side|access|CE)|spool']
