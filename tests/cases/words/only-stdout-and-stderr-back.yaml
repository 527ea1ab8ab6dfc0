origin: https://github.com/DIRACGrid/DIRAC/pull/3447 (its topic, retold as a question)
truth: transfer_output_files = "".
category:
- lookup
mentions:
- transfer_output_files
