origin: https://hep.pa.msu.edu/wiki/bin/compare/ATLAS_Tier3/CondorHowTo?rev1=3;rev2=4
truth: Write a submit file with executable and queue and give it to condor_submit.
category:
- lookup
mentions:
- condor_submit|htcondor job submit
