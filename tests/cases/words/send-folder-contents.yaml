origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=4747 (its topic, retold as a question)
truth: A trailing slash in transfer_input_files.
category:
- lookup
mentions:
- trailing (forward )?(slash|/)|(end|ending)s? (in|with) (a )?(slash|`?/)|slash
