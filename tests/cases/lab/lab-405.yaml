origin: HTCondor 23.9.6, submit file and condor_submit
truth: The arguments line has bare double quotes in the old syntax.
category: [submit-error]
mentions: [quot]
