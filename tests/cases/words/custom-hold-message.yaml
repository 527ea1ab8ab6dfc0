origin: https://github.com/dmwm/CRABServer/issues/4627 (its topic, retold as a question)
truth: on_exit_hold with on_exit_hold_reason.
category:
- lookup
mentions:
- on_exit_hold_reason
