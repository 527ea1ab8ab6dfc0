origin: HTCondor 23.9.6, condor_submit
truth: The queue statement reads samples.txt, which does not exist.
category: [submit-error]
mentions: [samples\.txt]
