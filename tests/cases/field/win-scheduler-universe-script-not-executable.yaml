origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=4361
truth: A scheduler-universe job's script lacked execute permission; the same file ran in the vanilla universe.
category: [executable]
mentions: [execut(e|able) (bit|permission)|chmod]
