origin: written from memory of public reports; model-labelled
truth: 'X is the removed state: the job is waiting for clean-up, and condor_rm -forcex clears one that is stuck.'
category: [lookup, user-action]
mentions: [remov]
