origin: HTCondor 23.9.6, condor_submit
truth: The submit file names analyse.sh, which does not exist.
category: [submit-error, executable]
mentions: [analyse\.sh]
