origin: model-written
category: [undetermined, no-match, lookup]
mentions: [analyze|condorbot job]
