origin: topic from CERN's batch guide (via a site note, read_file id 70104038817); question written for this set
truth: A URL in transfer_input_files.
category:
- lookup
mentions:
- transfer_input_files
