origin: topic from the user guide of the Rubin Observatory's HTCondor plugin, or an administrator's notes (read_file
  ids 462063437, 73660308787, 20329724326, 25411520985); question written for this set
truth: JOB_DEFAULT_REQUESTMEMORY.
category:
- lookup
mentions:
- JOB_DEFAULT_REQUESTMEMORY|JOB_TRANSFORM
