origin: model-written
category: [undetermined, no-match, lookup]
never: ['^(?!If you did see).*(?:segv|crash)']
