origin: written from memory in the style of public reports; model-labelled
truth: The .condor.sub file was written by a condor_submit_dag too old for this DAGMan; regenerate it.
category: [dag]
mentions: [version, 'condor_submit_dag|regenerat|re-?plan|AllowVersionMismatch']
