origin: https://github.com/pegasus-isi/pegasus/issues/915
truth: condor_submit_dag -DoRescueFrom 2.
category:
- lookup
mentions:
- rescuefrom
