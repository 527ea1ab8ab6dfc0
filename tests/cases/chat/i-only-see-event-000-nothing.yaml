origin: model-written
category: [lookup, undetermined, no-match]
codes: ['event:0']
mentions: [submit]
