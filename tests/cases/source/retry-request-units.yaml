origin: HTCondor 25.14, src/condor_utils/submit_utils.cpp
truth: 'The site requires units on sizes.'
category: [submit-error]
mentions: ['SUBMIT_REQUEST_MISSING_UNITS|\d ?[MG]B?\b|add .{0,20}unit']
