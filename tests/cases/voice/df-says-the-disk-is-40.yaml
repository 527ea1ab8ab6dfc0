origin: model-written
category: [lookup, undetermined, success]
never: ['^(?!If you did see).*(?:is full|ran out)']
