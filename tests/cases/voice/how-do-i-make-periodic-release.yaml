origin: model-written
category: [lookup, undetermined, job-policy]
never: ['^(?!If you did see).*(?:was held|is held)']
