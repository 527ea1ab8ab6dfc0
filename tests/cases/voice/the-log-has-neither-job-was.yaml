origin: model-written
category: [lookup, undetermined, no-match]
never: ['^(?!If you did see).*(?:was evicted)']
