origin: HTCondor 23.9.6, condor_q and condor_q -hold
truth: The submit file has hold = true.
category: [user-action]
mentions: [condor_release|hold\s*=\s*true]
