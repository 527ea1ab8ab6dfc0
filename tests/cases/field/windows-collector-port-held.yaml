origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=4923
truth: The procd had inherited the collector's listening socket, so port 9618 was
  in use. Fixed.
category:
- network
- daemon-failure
mentions:
- in use|already|another (process|program)|taken|holds?
