origin: model-written
category: [lookup, dag, undetermined, user-action]
mentions: [remov|abort|outside]
