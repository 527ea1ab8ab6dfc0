origin: https://github.com/dmwm/CRABServer/issues/4243 (its topic, retold as a question)
truth: RemoveReason in condor_history, or the abort event.
category:
- lookup
- undetermined
mentions:
- RemoveReason|Job was aborted|abort(ed)? event
