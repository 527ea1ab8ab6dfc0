origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=211
truth: The user's executable lacked the execute bit and the starter's chmod ran as
  the wrong user. Fixed.
category:
- executable
mentions:
- chmod|execut\w+ (bit|permission)|run bit
