origin: topic from CERN's batch guide (via a site note); question written for this set
truth: A URL in transfer_input_files.
category:
- lookup
mentions:
- transfer_input_files
