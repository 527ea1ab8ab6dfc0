origin: topic from CERN's batch guide (via a site note); question written for this set
truth: Look at the error file and exit code.
category:
- lookup
- undetermined
mentions:
- stderr|\.err|error ?=|error file|exit code|return value
