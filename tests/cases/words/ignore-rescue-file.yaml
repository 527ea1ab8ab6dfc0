origin: https://github.com/pegasus-isi/pegasus/issues/915
truth: condor_submit_dag -force, or -autorescue 0, ignores the rescue file.
category:
- lookup
mentions:
- -f(orce)?\b|auto_?rescue
