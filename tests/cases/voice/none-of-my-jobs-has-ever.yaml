origin: model-written
category: [lookup, undetermined, success]
never: ['^(?!If you did see).*(?:was held|went over)']
