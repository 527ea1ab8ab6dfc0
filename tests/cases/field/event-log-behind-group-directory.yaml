origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=4437
truth: The shadow dropped the user's supplementary groups, which were needed to enter a directory above the log;
  a bug, fixed in 8.2.2.
category: [file-access]
mentions: [group]
