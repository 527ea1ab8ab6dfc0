origin: HTCondor 23.9.6, job event log
truth: The starter was killed; the shadow could not reconnect and the job was rescheduled.
category: [disconnect]
mentions: [StarterLog|StartLog|starter]
