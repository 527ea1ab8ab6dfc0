origin: built around a message in HTCondor's programs; model-labelled
truth: Someone made the halt file, so DAGMan drained and exited. Resubmitting continues from the rescue DAG.
category: [dag, user-action]
not_codes: ['job-exit:1']
mentions: [halt, resubmit|condor_submit_dag|rescue|remove|delete]
