origin: HTCondor 23.9.6, submit file and condor_submit
truth: The submit file names an executable that does not exist.
category: [submit-error, executable]
mentions: [bin/analyse]
