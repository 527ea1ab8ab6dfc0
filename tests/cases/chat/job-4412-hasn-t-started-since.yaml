origin: model-written
category: [undetermined, no-match, lookup]
not_codes: ['signal:9']
mentions: [better-analyze|condorbot job]
