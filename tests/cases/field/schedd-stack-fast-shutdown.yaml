origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=5371
truth: The schedd crashed at fast shutdown when it still had forked query children.
  Fixed.
category:
- daemon-failure
mentions:
- schedd
- crash|\bbug\b|upgrad|newer|report|version
