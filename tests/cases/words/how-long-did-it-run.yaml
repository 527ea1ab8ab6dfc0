origin: topic from CERN's batch guide (via a site note, read_file id 70104038817); question written for this set
truth: condor_history, RemoteWallClockTime.
category:
- lookup
mentions:
- RemoteWallClockTime|condor_history
