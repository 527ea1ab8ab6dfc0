origin: HTCondor 23.9.6, condor_submit_dag
truth: condor_submit_dag was run again in a folder that holds the files of an earlier submission.
category: [dag, submit-error]
mentions: [-f\b|-force|update_submit]
