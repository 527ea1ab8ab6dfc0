origin: topic from the user guide of the Rubin Observatory's HTCondor plugin, or an administrator's notes; question written for this set
truth: EXECUTE.
category:
- lookup
- config
- disk
mentions:
- \bEXECUTE ?=|`EXECUTE`|\$\(EXECUTE\)|EXECUTE (knob|setting|directory|to)
