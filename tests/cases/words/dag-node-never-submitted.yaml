origin: topic from the user guide of the Rubin Observatory's HTCondor plugin, or an administrator's notes; question written for this set
truth: The dagman.out file.
category:
- lookup
- undetermined
- dag
mentions:
- dagman\.out
