origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=487 (its topic, retold as a question)
truth: when_to_transfer_output = ON_EXIT_OR_EVICT, or self-checkpointing.
category:
- lookup
mentions:
- ON_EXIT_OR_EVICT|checkpoint_exit_code
