origin: model-written
category: [no-match, undetermined, lookup]
