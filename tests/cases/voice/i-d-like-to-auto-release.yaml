origin: model-written
category: [lookup, undetermined, job-policy, memory]
never: ['^(?!If you did see).*(?:was held)']
