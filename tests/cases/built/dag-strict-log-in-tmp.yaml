origin: built around a message in HTCondor's programs; model-labelled
truth: The node log is in /tmp, a warning that DAGMAN_USE_STRICT makes fatal. Run the DAG from elsewhere.
category: [dag, config]
not_codes: ['job-exit:1']
mentions: [/tmp, DAGMAN_USE_STRICT]
