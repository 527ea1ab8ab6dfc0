origin: model-written
category: [success, undetermined, lookup]
never: ['^(?!If you did see).*(?:not found|not find|missing)']
