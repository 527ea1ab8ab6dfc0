origin: HTCondor 23.9.6, condor_submit
truth: queue ... matching finds no file under inputs/, so no job is queued.
category: [submit-error]
mentions: [match]
