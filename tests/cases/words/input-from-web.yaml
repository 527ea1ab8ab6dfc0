origin: written for this set
truth: Give the URL in transfer_input_files.
category:
- lookup
mentions:
- transfer_input_files
