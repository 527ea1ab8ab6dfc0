origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=1361
truth: The job's working directory existed only on the submit machine; the hold reason wrongly blamed the executable.
category: [file-access]
mentions: [initialdir|working directory]
