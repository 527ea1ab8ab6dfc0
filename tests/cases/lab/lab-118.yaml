origin: HTCondor 23.9.6, condor_q
truth: The job asks for 96 cores, more than any machine has. The paste shows only that it is idle.
category: [undetermined]
mentions: ['-better|-analy[sz]e']
