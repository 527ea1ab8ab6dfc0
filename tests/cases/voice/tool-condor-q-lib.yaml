origin: written for this set
truth: condor_q itself cannot load a library in the asker's shell.
category:
- config
- undetermined
- daemon-failure
mentions:
- librar|LD_LIBRARY_PATH|install
never:
- \b(the|your) job('s program| itself)? (crashed|failed|exited|died|raised)|job's
  (own )?(program|script)
