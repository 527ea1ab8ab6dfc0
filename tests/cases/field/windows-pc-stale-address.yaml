origin: https://github.com/iiasa/Condor_run_R/blob/master/troubleshooting.md
truth: The submit PC's address had changed and the schedd still advertised the old one; restarting the daemons fixes
  it.
category:
- network
mentions:
- restart|running|firewall|address
