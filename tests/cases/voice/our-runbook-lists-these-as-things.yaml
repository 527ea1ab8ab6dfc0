origin: model-written
category: [lookup, undetermined, success]
never: ['^(?!If you did see).*(?:crash|segv)']
