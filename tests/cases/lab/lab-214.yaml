origin: HTCondor 23.9.6, StartLog
truth: An administrator drained the machine for a kernel update; with no retirement time the job was evicted at once.
category: [eviction]
mentions: [drain]
