origin: model-written
category: [success, lookup]
mentions: [normal|nothing|harmless]
never: ['^(?!If you did see).*(?:fail)']
