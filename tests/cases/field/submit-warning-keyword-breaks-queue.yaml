origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=6677
truth: The warning keyword was also taken for a bad line; a bug, since fixed.
category: [submit-error]
mentions: [8\.6\.12]
