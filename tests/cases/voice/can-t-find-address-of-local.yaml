origin: model-written
category: [success, lookup, undetermined]
never: ['^(?!If you did see).*(?:cannot find)']
