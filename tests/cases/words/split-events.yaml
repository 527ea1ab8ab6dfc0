origin: https://hep.pa.msu.edu/wiki/bin/compare/ATLAS_Tier3/CondorHowTo?rev1=3;rev2=4
truth: queue 100 and pass $(Process) as an argument.
category:
- lookup
mentions:
- \$\((Process|ProcId|Step)\)
