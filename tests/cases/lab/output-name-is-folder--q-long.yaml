origin: HTCondor 23.9.6, condor_q -long
truth: The job writes a file named summary, and the submit folder already has a directory of that name.
category: [output-transfer]
codes: ['hold:12', 'errno:21']
not_codes: ['hold:21']
mentions: [summary, is a directory|(directory|folder) (of|with) th(at|e same) name|already]
