origin: HTCondor 23.9.6, condor_submit_dag
truth: Files from the DAG's earlier run are in the way.
category: [dag]
mentions: [-f\b|-force|-update_submit]
