origin: topic from the user guide of the Rubin Observatory's HTCondor plugin, or an administrator's notes; question written for this set
truth: condor_release -constraint on HoldReasonCode.
category:
- lookup
mentions:
- -const|HoldReasonCode
