origin: HTCondor 23.9.6, condor_q and job event log
truth: The owner ran condor_suspend. The paste shows a suspension but not whether a person or the machine's policy caused it.
category: [undetermined, user-action, eviction]
mentions: [suspend, condor_continue|StartLog|condor_config_val|condor_suspend|WANT_SUSPEND]
