origin: model-written
category: [lookup, user-action]
codes: ['hold:1']
mentions: [condor_hold]
