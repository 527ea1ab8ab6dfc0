origin: topic from CERN's batch guide (via a site note); question written for this set
truth: condor_history, RemoteWallClockTime.
category:
- lookup
mentions:
- RemoteWallClockTime|condor_history
