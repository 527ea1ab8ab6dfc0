origin: model-written
category: [undetermined, lookup, success]
never: ['^(?!If you did see).*(?:held)']
