origin: HTCondor 23.9.6, condor_submit_dag
truth: The DAG was submitted again with the earlier run's files still in place.
category: [dag, submit-error]
mentions: [-f\b|-force|update_submit]
