origin: HTCondor 23.9.6, condor_history and job event log
truth: The job's own periodic_remove removed it for using over 120 MB, well below its 512 MB request.
category: [memory, job-policy]
mentions: ['periodic_?remove']
