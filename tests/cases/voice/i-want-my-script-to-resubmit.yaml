origin: model-written
category: [lookup, undetermined]
never: ['^(?!If you did see).*(?:(held|stopped))']
