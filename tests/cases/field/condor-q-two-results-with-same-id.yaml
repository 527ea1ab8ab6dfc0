origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=6997
truth: condor_q sorted by job id although -attributes left the id out; the queue was sound. Fixed in 8.8.3.
category: [success, submit-error]
mentions: [ProcId]
