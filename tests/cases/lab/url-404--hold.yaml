origin: HTCondor 23.9.6, condor_q -hold
truth: An input URL names a file that the web server does not have.
category: [input-transfer]
mentions: [calib\.tar\.gz, 404|not found]
