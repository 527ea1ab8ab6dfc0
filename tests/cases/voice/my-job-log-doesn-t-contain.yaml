origin: model-written
category: [undetermined, lookup, no-match]
never: ['^(?!If you did see).*(?:was (held|evicted))']
