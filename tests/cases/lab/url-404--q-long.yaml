origin: HTCondor 23.9.6, condor_q -l
truth: The input URL for hg38.fa returned HTTP 404.
category: [input-transfer]
codes: ['hold:13']
not_codes: ['errno:256']
mentions: ['404', hg38\.fa]
