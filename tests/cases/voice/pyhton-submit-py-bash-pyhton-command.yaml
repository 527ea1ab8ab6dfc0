origin: model-written
category: [none, undetermined, lookup]
never: ['^(?!If you did see).*(?:execution point|job)']
