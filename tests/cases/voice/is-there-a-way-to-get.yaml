origin: model-written
category: [lookup, undetermined]
never: ['^(?!If you did see).*(?:was held|was stopped)']
