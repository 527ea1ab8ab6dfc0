origin: model-written
category: [config, daemon-failure, undetermined]
mentions: [hook|cron|script]
never: [job's own]
