origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=6655
truth: Spooling an empty input sandbox failed in an 8.6 schedd running as root; a bug fixed in 8.6.11.
category:
- input-transfer
- submit-error
mentions:
- spool
- SchedLog|schedd's log|upgrad|\bbug\b|no (input )?files|empty
