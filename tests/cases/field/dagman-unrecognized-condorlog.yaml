origin: https://github.com/pegasus-isi/pegasus/issues/1991
truth: Pegasus passed -Condorlog, which newer condor_dagman no longer accepts. Fixed
  in Pegasus 5.0.3.
category:
- dag
- submit-error
mentions:
- argument|option|flag
