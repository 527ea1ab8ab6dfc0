origin: HTCondor 23.9.6, condor_submit
truth: +ProjectName has a string value without quotes.
category: [submit-error]
mentions: [ProjectName, quot]
