origin: HTCondor 23.9.6, condor_q -af
truth: The web server named as the output destination refused the upload with 405.
category: [output-transfer]
codes: ['hold:12']
mentions: [405|upload/model\.pt|output_destination]
