origin: model-written
category: [undetermined, config, daemon-failure, lookup]
never: ['^(?!If you did see).*(?:the job)']
