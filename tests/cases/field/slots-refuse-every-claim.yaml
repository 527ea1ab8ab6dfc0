origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=859
truth: Attributes left in the slot ad by an earlier job made the startd refuse each claim; a clean-up bug fixed
  in 7.4.1.
category:
- claim
mentions:
- \bSTART\b|requirements|D_MACHINE|D_FULLDEBUG|StartLog
