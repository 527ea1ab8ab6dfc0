origin: https://github.com/DIRACGrid/DIRAC/pull/3447
truth: Set transfer_output_files to the empty string.
category:
- lookup
mentions:
- transfer_output_files
