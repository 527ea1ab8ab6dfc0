origin: https://github.com/dmwm/WMCore/issues/7203 (its topic, retold as a question)
truth: It only means the job exited; check ExitCode.
category:
- lookup
mentions:
- ExitCode|exit (code|status)|return value
