origin: HTCondor 23.9.6, submit file and condor_submit
truth: The requirements expression lacks a closing parenthesis.
category: [submit-error]
mentions: [requirements]
