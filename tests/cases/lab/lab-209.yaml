origin: HTCondor 23.9.6, job event log
truth: The https server of an input URL has a self-signed certificate that the curl plugin does not trust.
category: [input-transfer]
codes: ['hold:13']
not_codes: ['errno:256']
mentions: [certificate]
