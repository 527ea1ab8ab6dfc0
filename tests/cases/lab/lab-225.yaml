origin: HTCondor 23.9.6, condor_q -json
truth: The web server refused the input URL with 403.
category: [input-transfer]
codes: ['hold:13']
not_codes: ['errno:256']
mentions: [403|forbidden|cohort7]
