origin: HTCondor 23.9.6, condor_q -hold
truth: 'The script begins with a UTF-8 byte order mark before #!, so exec failed with errno 8.'
category: [executable]
mentions: ['#!|shebang|BOM|byte.order|first line']
