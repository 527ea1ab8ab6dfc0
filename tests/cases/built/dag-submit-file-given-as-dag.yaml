origin: built around a message in HTCondor's programs; model-labelled
truth: A job submit file was given to condor_submit_dag. Use condor_submit, or write a DAG that names it.
category: [dag, submit-error]
mentions: [analysis\.sub|line 1\b, 'submit (description )?file|condor_submit\b|keyword|not a DAG']
