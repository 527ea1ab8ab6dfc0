origin: model-written
category: [lookup, dag, submit-error, undetermined]
mentions: [submit]
