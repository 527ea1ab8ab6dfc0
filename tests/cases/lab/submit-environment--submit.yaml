origin: HTCondor 23.9.6, condor_submit
truth: The environment line names DEBUG without a value.
category: [submit-error]
mentions: [environment, DEBUG]
