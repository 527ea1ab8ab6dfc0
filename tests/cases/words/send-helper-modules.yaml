origin: written for this set
truth: List it in transfer_input_files.
category:
- lookup
mentions:
- transfer_input_files
