origin: HTCondor 23.9.6, condor_submit
truth: The requirements expression lacks a closing parenthesis.
category: [submit-error]
mentions: [requirements, parenthes|bracket|syntax]
