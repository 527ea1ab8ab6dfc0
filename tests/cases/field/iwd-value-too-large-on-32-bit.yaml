origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=3605
truth: A 32-bit build could not stat a directory on a file system with 64-bit values; a bug, since fixed.
category: [file-access]
mentions: [32-bit]
